import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Context,
  defaultTextMapGetter,
  defaultTextMapSetter,
  ROOT_CONTEXT,
  type Span,
  SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import { setGlobalErrorHandler, W3CTraceContextPropagator } from '@opentelemetry/core';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import { BatchSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace';
import { VERSION } from '../config/package.ts';
import { messageOf } from '../protocol/fault.ts';
import type { AuditRow } from '../store/audit.ts';
import type { Log } from './log.ts';
import { batchingOf, samplerOf } from './otel-settings.ts';
import type { Tracing } from './tracing.ts';

const LAST_EXPORT_MS = 3000;
const WARNING_GAP_MS = 60_000;

/** The exporter reads its endpoint and headers from `OTEL_*` by itself. */
export function startOtel(environment: NodeJS.ProcessEnv, log: Log): Tracing | undefined {
  const protocol =
    environment.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL || environment.OTEL_EXPORTER_OTLP_PROTOCOL || 'http/protobuf';
  if (protocol !== 'http/protobuf' && protocol !== 'http/json') {
    log.error(`No traces are sent: the OTLP protocol is "${protocol}". Use http/protobuf or http/json (port 4318).`);
    return undefined;
  }
  warnOfFailures(log);
  const exporter = protocol === 'http/json' ? new JsonExporter() : new ProtobufExporter();
  const provider = new TracerProvider({
    sampler: samplerOf(environment, log),
    resource: defaultResource()
      .merge(resourceFromAttributes({ 'service.name': 'toolyard', 'service.version': VERSION }))
      .merge(detectResources({ detectors: [envDetector] })),
    spanProcessors: [new BatchSpanProcessor({ exporter, ...batchingOf(environment) })],
  });
  const tracer = provider.getTracer('toolyard', VERSION);
  const propagator = new W3CTraceContextPropagator();
  const contextIn = (carrier: object | undefined): Context =>
    propagator.extract(ROOT_CONTEXT, carrier, defaultTextMapGetter);
  return {
    start(...carriers) {
      const parent = carriers.map(contextIn).find((context) => context !== ROOT_CONTEXT) ?? ROOT_CONTEXT;
      const startTime = performance.now();
      const span = tracer.startSpan('tools/call', { kind: SpanKind.SERVER, startTime }, parent);
      const carrier = {};
      propagator.inject(trace.setSpan(parent, span), carrier, defaultTextMapSetter);
      return { carrier, end: (row, risk) => finish(span, startTime, row, risk) };
    },
    close: () => Promise.race([provider.shutdown().catch(() => {}), sleep(LAST_EXPORT_MS, undefined, { ref: false })]),
  };
}

/** A span holds what the audit row does, and so never an argument, a result or a server's words. */
function finish(span: Span, startTime: number, row: AuditRow, risk: string | undefined): void {
  const { view, tool, server, outcome, reason } = row;
  const tags = {
    'gen_ai.tool.name': tool,
    'toolyard.view': view,
    'toolyard.server': server ?? undefined,
    'toolyard.risk': risk,
  };
  const ending = { 'toolyard.outcome': outcome, 'error.type': outcome === 'ok' ? undefined : (reason ?? outcome) };
  const hasResult = outcome === 'ok' || outcome === 'refused' || (outcome === 'error' && reason === null);
  if (reason !== 'unknown_tool') span.updateName(`tools/call ${tool}`);
  span.setAttributes({
    ...tags,
    ...ending,
    'mcp.method.name': 'tools/call',
    'toolyard.workspace': row.workspace,
    'user.name': row.user,
  });
  span.addEvent('mcp.tool.start', tags, startTime);
  span.addEvent(hasResult ? 'mcp.tool.done' : 'mcp.tool.crash', { ...tags, ...ending });
  if (outcome !== 'ok') span.setStatus({ code: SpanStatusCode.ERROR });
  span.end();
}

function warnOfFailures(log: Log): void {
  let last = 0;
  setGlobalErrorHandler((error) => {
    if (Date.now() - last < WARNING_GAP_MS) return;
    last = Date.now();
    log.warn(`Cannot export traces: ${messageOf(error)}`);
  });
}
