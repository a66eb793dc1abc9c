import type { Admin } from '../admin/registry.ts';
import type { Gateway } from '../gateway.ts';
import { Fault } from '../protocol/fault.ts';
import { LOG_LEVELS, type LogLevel, streamSink } from '../telemetry/log.ts';
import type { WorkspaceFlags } from './options.ts';
import { note } from './output.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export async function openGateway({ config, stateDir }: WorkspaceFlags, usualLevel: LogLevel): Promise<Gateway> {
  const level = LOG_LEVELS.find((each) => each === (process.env.TOOLYARD_LOG_LEVEL || usualLevel));
  if (!level) throw new Fault('invalid', `TOOLYARD_LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}.`);
  const { Gateway } = await import('../gateway.ts');
  return Gateway.open({ config, stateDir, log: streamSink(process.stderr, level) });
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

/** Runs a command's operations, and then ends whatever they started. */
export async function withAdmin<T>(flags: WorkspaceFlags, use: (admin: Admin) => Promise<T>): Promise<T> {
  const gateway = await openGateway(flags, 'error');
  if (flags.config === undefined) note(`Using the stored workspace in ${gateway.shared.settings.stateDir}.`);
  const interrupted = stopSignal().then(() => Promise.reject(new Fault('failed', 'Interrupted.')));
  try {
    return await Promise.race([use(gateway.admin('cli')), interrupted]);
  } finally {
    await gateway.close();
  }
}
