import type { Admin } from '../admin/registry.ts';
import { Fault } from '../protocol/fault.ts';

/** Asks on the terminal, without showing what is typed. */
export async function promptForSecret(message: string): Promise<string> {
  const { password, isCancel } = await import('@clack/prompts');
  const value = await password({ message, output: process.stderr });
  if (isCancel(value)) throw new Fault('failed', 'Interrupted.');
  return value ?? '';
}

/** Asks for each secret that is missing, and stores the answers. An empty one is skipped. */
export async function askForMissingSecrets(admin: Admin): Promise<void> {
  for (const { name, used_by } of await admin('secrets.missing', {})) {
    const value = await promptForSecret(`${name}, for ${used_by.join(', ')} (Enter skips it)`);
    if (value !== '') await admin('secrets.set', { name, value });
  }
}
