import { mkdir, rm, stat, utimes } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../../protocol/fault.ts';

const HEARTBEAT_MS = 1000;
const ABANDONED_MS = 15_000;
const RETRY_MS = 100;

/** Runs `work` in one process at a time. The lock guards a folder, so it lives beside it and not in the store. */
export async function withFolderLock(lock: string, signal: AbortSignal, work: () => Promise<void>): Promise<void> {
  while (!(await take(lock))) await sleep(RETRY_MS, undefined, { signal });
  const heartbeat = setInterval(() => utimes(lock, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS);
  try {
    await work();
  } finally {
    clearInterval(heartbeat);
    await rm(lock, { recursive: true, force: true });
  }
}

async function take(lock: string): Promise<boolean> {
  try {
    await mkdir(lock);
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    const held = await stat(lock).catch(() => undefined);
    if (held && Date.now() - held.mtimeMs > ABANDONED_MS) await rm(lock, { recursive: true, force: true });
    return false;
  }
}
