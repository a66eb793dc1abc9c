import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import { changesBetween, summaryOf } from '../config/diff.ts';
import { readText } from '../config/document.ts';
import { loadConfig } from '../config/load.ts';
import { stampOf } from '../config/provider-files.ts';
import type { Config } from '../config/schema.ts';
import { OWNER } from '../identity/principal.ts';
import { Fault, messageOf } from '../protocol/fault.ts';
import { appendRevision, latestRevision } from '../store/revisions.ts';
import type { Store } from '../store/store.ts';
import type { Reviser } from './reviser.ts';
import type { Workspace } from './workspace.ts';

/** A configuration file, read and checked. */
export interface ConfigFile {
  /** As it was named. It may be a link. */
  path: string;
  realPath: string;
  /** From just before it was read. */
  stamp: string;
  config: Config;
}

const LOOK_MS = 75;
const FROM_FILE = { author: OWNER, face: 'file', note: null };

export async function readConfigFile(path: string): Promise<ConfigFile> {
  const stamp = stampOf(path);
  const config = await loadConfig(path);
  return { path: resolve(path), realPath: await realpath(path), stamp, config };
}

/** The file rules: whatever it says becomes the newest revision. Returns the reading that was stored. */
export async function storeRevisionOf(read: ConfigFile, workspace: string, store: Store): Promise<ConfigFile> {
  let file = read;
  for (;;) {
    const latest = await latestRevision(store, workspace);
    // A running gateway may have stored a later save already, which this reading must not undo.
    if (stampOf(file.path) !== file.stamp) file = await readConfigFile(file.path);
    const changes = changesBetween(latest?.config ?? {}, file.config);
    if (latest && changes.length === 0) return file;
    const revision = { revision: (latest?.revision ?? 0) + 1, time: Date.now(), summary: summaryOf(changes) };
    if (await appendRevision(store, workspace, { ...FROM_FILE, ...revision, config: file.config })) return file;
  }
}

/**
 * Applies each save, until the function that it returns is called. The file is polled, which sees through renames,
 * links and mounted volumes alike, and is read only once it has stopped changing.
 */
export function applySaves(file: ConfigFile, workspace: Workspace, reviser: Reviser, store: Store): () => void {
  const { path, stamp } = file;
  let [seen, applied] = [stamp, stamp];
  const apply = async (): Promise<void> => {
    const lastError = reviser.fileError;
    try {
      const { changed, revision } = await reviser.revise(async () => {
        const config = await loadSave(path);
        return changesBetween(workspace.config, config).length > 0 ? { ...FROM_FILE, config } : undefined;
      });
      if (changed || lastError) workspace.log.info(`Applied ${path} as revision ${revision}`);
      reviser.fileError = null;
    } catch (error) {
      reviser.fileError = workspace.masker.text(messageOf(error));
      workspace.log.error(
        `The save was not applied. Still serving revision ${workspace.revision}.\n${messageOf(error)}`,
      );
    }
    if (reviser.fileError !== lastError)
      await store.changes.publish('file', { workspace: workspace.id }).catch(() => {});
  };
  const timer = setInterval(() => {
    const now = stampOf(path);
    if (now === seen && now !== applied) {
      applied = now;
      void apply();
    }
    seen = now;
  }, LOOK_MS).unref();
  return () => clearInterval(timer);
}

/** An editor empties a file before it writes it, and a full disk leaves it so. That must not stop every server. */
async function loadSave(path: string): Promise<Config> {
  const config = await loadConfig(path);
  const isBlank = Object.keys(config).length === 0 && (await readText(path)).trim() === '';
  if (isBlank) throw new Fault('invalid', `${path} is empty. To serve nothing, write: mcp_servers: {}`);
  return config;
}
