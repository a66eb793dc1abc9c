import type { Limits } from '../config/limits.ts';
import type { ServerConfig } from '../config/schema.ts';
import type { Cancellation } from '../protocol/cancellation.ts';
import type { Catalog } from '../protocol/mcp.ts';
import { Log } from '../telemetry/log.ts';
import type { ServerStatus } from '../upstream/server.ts';
import { Supervisor } from '../upstream/supervisor.ts';
import { dialOf, maskCredentials } from './dial.ts';
import type { ServersParts } from './servers.ts';

export interface Probed {
  status: ServerStatus;
  catalog: Catalog | undefined;
  log: string[];
  ms: number;
}

/** Starts a server of its own from an entry, reads its catalog and ends it. No view, store or ledger hears of it. */
export async function probeServer(
  name: string,
  config: ServerConfig,
  parts: ServersParts,
  { limits, cancellation }: { limits: Limits; cancellation: Cancellation },
): Promise<Probed> {
  maskCredentials(config, parts);
  const server = new Supervisor({
    name,
    // All that it would log is in the result.
    log: new Log(() => {}),
    masker: parts.masker,
    dial: dialOf(config, parts),
    forwardsRoots: config.forward_roots === true,
    isCheapToDial: false,
    limits: () => limits,
    onCatalog: () => {},
    onState: () => {},
  });
  const started = performance.now();
  try {
    // Its status tells of a failure.
    await cancellation.race(server.ready().catch(() => {}));
    const ms = Math.round(performance.now() - started);
    return { status: server.status(), catalog: server.catalog, log: server.output(), ms };
  } finally {
    await server.close(0);
  }
}
