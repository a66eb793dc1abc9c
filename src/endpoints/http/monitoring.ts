import { setTimeout as sleep } from 'node:timers/promises';
import { mayUseView, type Principal } from '../../identity/principal.ts';
import { readPending } from '../../store/approvals.ts';
import type { Store } from '../../store/store.ts';
import { findWorkspace } from '../../store/workspaces.ts';
import { callFamilies, family, processFamilies } from '../../telemetry/prometheus.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { type HttpParts, principalOf } from './access.ts';
import type { WebApp } from './web.ts';

const STORE_PATIENCE_MS = 2000;

/** The two probes are open to all, so they give counts and no names. */
export function mountMonitoring(app: WebApp, parts: HttpParts): void {
  app.get('/healthz', (c) => c.json({ status: 'ok' }));

  app.get('/readyz', async (c) => {
    const readiness = await readinessOf(parts);
    return c.json(readiness, readiness.status === 'unavailable' ? 503 : 200, { 'cache-control': 'no-store' });
  });

  app.get('/metrics', async (c) => {
    const principal = await principalOf(c.env, parts, { cookie: false });
    const text = await metricsFor(principal, await parts.workspaces.get(principal.workspace), parts.store);
    return c.body(text, 200, { 'content-type': 'text/plain; version=0.0.4; charset=utf-8' });
  });
}

/** One failed server does not take the others out of a load balancer. */
async function readinessOf({ store, audit, served }: HttpParts) {
  const reading = findWorkspace(store, served.id).then(Boolean, () => false);
  const isStoreUp =
    (await Promise.race([reading, sleep(STORE_PATIENCE_MS, false, { ref: false })])) && !audit.unavailable;
  const states = served.servers.sources.map(({ server }) => server.state);
  const countOf = (...wanted: string[]): number => states.filter((state) => wanted.includes(state)).length;
  const servers = {
    ready: countOf('ready', 'idle'),
    starting: countOf('starting'),
    failed: countOf('failed', 'stopped'),
  };
  const canServe = isStoreUp && (servers.ready > 0 || states.length === 0);
  const status = canServe ? (servers.ready < states.length ? 'degraded' : 'ready') : 'unavailable';
  return { status, store: isStoreUp ? 'ok' : 'unreachable', servers };
}

/** Any key sees the calls of its views, so a scraper needs no admin's key. An admin's sees the whole workspace. */
async function metricsFor(principal: Principal, workspace: Workspace, store: Store): Promise<string> {
  const isAdmin = principal.rights.includes('admin');
  const calls = callFamilies(workspace.metrics.series.filter(({ view }) => isAdmin || mayUseView(principal, view)));
  if (!isAdmin) return calls;
  const servers = workspace.servers.sources.map(({ server }) => ({ labels: { server: server.name }, server }));
  const [held, pending] = await Promise.all([workspace.holds.list(), readPending(store, workspace.id)]);
  const perServer = (measure: (server: (typeof servers)[0]['server']) => number): [Record<string, string>, number][] =>
    servers.map(({ labels, server }) => [labels, measure(server)]);
  return [
    calls,
    family(
      'toolyard_server_up',
      'gauge',
      'Whether a server is connected.',
      perServer(({ state }) => Number(state === 'ready')),
    ),
    family(
      'toolyard_server_restarts_total',
      'counter',
      'Reconnections.',
      perServer((server) => server.status().restarts),
    ),
    family(
      'toolyard_server_tools',
      'gauge',
      'Tools that a server lists.',
      perServer(({ catalog }) => catalog?.tools.length ?? 0),
    ),
    family(
      'toolyard_held',
      'gauge',
      'Definitions that wait for review.',
      perServer(({ name }) => held.filter(({ server }) => server === name).length),
    ),
    family('toolyard_approvals_pending', 'gauge', 'Calls that wait for a person.', [[{}, pending.length]]),
    principal.rights.includes('operator') ? processFamilies() : '',
  ].join('');
}
