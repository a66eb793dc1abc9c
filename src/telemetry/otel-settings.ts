// The standard `OTEL_*` settings that OpenTelemetry's trace SDK leaves to its host.
import {
  AlwaysOffSampler,
  AlwaysOnSampler,
  type BatchSpanProcessorOptions,
  ParentBasedSampler,
  type Sampler,
  TraceIdRatioBasedSampler,
} from '@opentelemetry/sdk-trace';
import type { Log } from './log.ts';

const SAMPLER = /^(parentbased_)?(always_on|always_off|traceidratio)$/;

/** Nothing means the SDK's default, which follows the caller and otherwise keeps every trace. */
export function samplerOf(environment: NodeJS.ProcessEnv, log: Log): Sampler | undefined {
  const name = environment.OTEL_TRACES_SAMPLER?.trim().toLowerCase();
  if (!name) return undefined;
  const [, followsParent, kind] = SAMPLER.exec(name) ?? [];
  if (!kind) {
    log.warn(`OTEL_TRACES_SAMPLER is ignored, since "${name}" is no sampler that Toolyard has.`);
    return undefined;
  }
  const ratio = numberIn(environment.OTEL_TRACES_SAMPLER_ARG) ?? 1;
  const fixed = kind === 'always_on' ? new AlwaysOnSampler() : new AlwaysOffSampler();
  const root = kind === 'traceidratio' ? new TraceIdRatioBasedSampler(ratio) : fixed;
  return followsParent ? new ParentBasedSampler({ root }) : root;
}

export function batchingOf(environment: NodeJS.ProcessEnv): Omit<BatchSpanProcessorOptions, 'exporter'> {
  return {
    scheduledDelayMillis: numberIn(environment.OTEL_BSP_SCHEDULE_DELAY),
    exportTimeoutMillis: numberIn(environment.OTEL_BSP_EXPORT_TIMEOUT),
    maxQueueSize: numberIn(environment.OTEL_BSP_MAX_QUEUE_SIZE),
    maxExportBatchSize: numberIn(environment.OTEL_BSP_MAX_EXPORT_BATCH_SIZE),
  };
}

/** The specification has a setting that is empty or unreadable count as unset. */
function numberIn(text = ''): number | undefined {
  const number = Number.parseFloat(text);
  return number >= 0 ? number : undefined;
}
