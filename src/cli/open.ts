import type { Admin } from '../admin/registry.ts';
import type { Gateway } from '../gateway.ts';
import { Fault } from '../protocol/fault.ts';
import { LOG_LEVELS, type LogLevel, type LogSink, streamSink } from '../telemetry/log.ts';
import type { DataFlags, WorkspaceFlags } from './options.ts';
import { note } from './output.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface Manner {
  /** The command itself says which servers failed and why, so their log would say it twice. */
  tellsOfServers?: boolean;
}

export async function openGateway(
  { config, workspace, stateDir, tellsOfServers }: WorkspaceFlags & Manner,
  usualLevel: LogLevel,
): Promise<Gateway> {
  const level = LOG_LEVELS.find((each) => each === (process.env.TOOLYARD_LOG_LEVEL || usualLevel));
  if (!level) throw new Fault('invalid', `TOOLYARD_LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}.`);
  const { Gateway } = await import('../gateway.ts');
  const sink = streamSink(process.stderr, level);
  const isQuiet = tellsOfServers && !process.env.TOOLYARD_LOG_LEVEL;
  const log: LogSink = isQuiet ? (entry) => entry.server === undefined && sink(entry) : sink;
  const gateway = await Gateway.open({ config, workspace, stateDir, log });
  // Node would end the process, and every client's calls with it.
  process.on('unhandledRejection', (error) => {
    gateway.workspace.log.error('A task failed unexpectedly', {
      error: error instanceof Error ? error.stack : String(error),
    });
  });
  return gateway;
}

/** Resolves at the first signal to stop. A second one ends the process at once, and its children with it. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop).once(signal, () => process.exit(1));
      resolve();
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
}

/** Runs a command's operations, on the gateway at `--url` or else here. */
export async function withAdmin<T>(flags: DataFlags & Manner, use: (admin: Admin) => Promise<T>): Promise<T> {
  if (flags.url === undefined) return withGateway(flags, (gateway) => use(gateway.admin('cli')));
  return use((await import('./remote.ts')).remoteAdmin(flags.url, process.env));
}

/** Opens this machine's store for a command, and then ends whatever the command started. */
export async function withGateway<T>(
  flags: WorkspaceFlags & Manner,
  use: (gateway: Gateway) => Promise<T>,
): Promise<T> {
  const gateway = await openGateway(flags, 'error');
  const interrupted = stopSignal().then(() => Promise.reject(new Fault('failed', 'Interrupted.')));
  const run = async (): Promise<T> => {
    if (flags.config === undefined && flags.workspace === undefined) await sayWhichWorkspace(gateway);
    return use(gateway);
  };
  try {
    return await Promise.race([run(), interrupted]);
  } finally {
    await gateway.close();
  }
}

/** Someone who forgot `--config` would otherwise change a workspace that nothing serves. */
async function sayWhichWorkspace({ shared: { settings, store }, workspace }: Gateway): Promise<void> {
  note(`Using the stored workspace in ${settings.databaseUrl ? 'TOOLYARD_DATABASE_URL' : settings.stateDir}.`);
  const { runningGateways } = await import('../store/gateways.ts');
  for (const { url, file, workspace: served } of await runningGateways(store)) {
    if (served !== workspace.id)
      note(`The gateway at ${url} serves another. To act on that one, add: --config ${file}`);
  }
}
