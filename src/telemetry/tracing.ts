import type { JsonObject } from '../protocol/json.ts';
import type { AuditRow } from '../store/audit.ts';
import type { Log } from './log.ts';

export interface CallSpan {
  /** The W3C trace context that continues this span: `traceparent`, and `tracestate` where there is one. */
  carrier: JsonObject;
  end(row: AuditRow, risk: string | undefined): void;
}

export interface Tracing {
  /** Starts a call's span, under the first of `carriers` that holds a trace context. */
  start(...carriers: (object | undefined)[]): CallSpan;
  /** Sends what waits. */
  close(): Promise<void>;
}

/** OpenTelemetry is not even loaded unless its standard settings ask for traces. */
export async function openTracing(environment: NodeJS.ProcessEnv, log: Log): Promise<Tracing | undefined> {
  const { OTEL_SDK_DISABLED: disabled, OTEL_TRACES_EXPORTER: exporters } = environment;
  const hasEndpoint = Boolean(
    environment.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT || environment.OTEL_EXPORTER_OTLP_ENDPOINT,
  );
  const isWanted = exporters ? /\botlp\b/i.test(exporters) : hasEndpoint;
  if (!isWanted || disabled?.toLowerCase() === 'true') return undefined;
  return (await import('./otel.ts')).startOtel(environment, log);
}
