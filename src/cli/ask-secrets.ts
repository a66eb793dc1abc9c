import type { Admin } from '../admin/registry.ts';
import { askHidden } from './prompts.ts';

/** Asks for each secret that is missing, and stores the answers. An empty one is skipped. */
export async function askForMissingSecrets(admin: Admin): Promise<void> {
  for (const { name, used_by } of await admin('secrets.missing', {})) {
    const value = await askHidden(`${name}, for ${used_by.join(', ')} (Enter skips it)`);
    if (value !== '') await admin('secrets.set', { name, value });
  }
}
