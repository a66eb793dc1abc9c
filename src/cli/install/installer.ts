import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Client } from '../../config/dialects/clients.ts';
import { isOwnEntry, OWN_ENTRY } from '../../config/dialects/own-entry.ts';
import { canonicalJson, type JsonObject } from '../../protocol/json.ts';
import { EditedFile, writeAtomically } from './edited-file.ts';

/** One client's file, and the state folder that remembers what was done to it. */
export interface Target {
  client: Client;
  file: string;
  stateDir: string;
}

export interface Outcome {
  file: string;
  changed: boolean;
  backup?: string;
  /** The entries that were taken out, or put back. */
  entries: string[];
}

/** What `uninstall` needs. It names backups and holds no text of theirs, which may have credentials. */
interface Undo {
  /** A digest of the file as `install` left it, unless the person had edited it since the first. */
  written?: string;
  /** The backup from before the first install. Absent when there was no file. */
  original?: string;
  replaced: { name: string; backup: string }[];
}

const digest = (bytes: Buffer | string): string => hash('sha256', bytes);

export async function install(target: Target, entry: JsonObject, replaced: string[]): Promise<Outcome> {
  const file = await EditedFile.open(target.file, target.client);
  const { entries } = file;
  const wasInstalled = Object.hasOwn(entries, OWN_ENTRY);
  const taken = replaced.filter((name) => Object.hasOwn(entries, name));
  for (const name of taken) file.remove(name);
  if (canonicalJson(entries[OWN_ENTRY] ?? null) !== canonicalJson(entry)) {
    if (wasInstalled) file.remove(OWN_ENTRY);
    file.add(OWN_ENTRY, entry);
  }
  if (!file.isChanged) return { file: file.path, changed: false, entries: [] };

  const earlier = wasInstalled ? await readUndo(target) : undefined;
  const isUntouched = earlier !== undefined && file.bytes !== undefined && earlier.written === digest(file.bytes);
  const backup = isUntouched && (earlier.original || taken.length === 0) ? earlier.original : await file.backUp();
  const written = await file.save();
  await writeUndo(target, {
    written: isUntouched || !wasInstalled ? digest(written) : undefined,
    original: isUntouched ? earlier.original : backup,
    replaced: [...(earlier?.replaced ?? []), ...taken.map((name) => ({ name, backup: backup ?? '' }))],
  });
  return { file: file.path, changed: true, backup, entries: taken };
}

/** A file that nobody has touched since gets its very bytes back. Any other keeps the person's edits. */
export async function uninstall(target: Target): Promise<Outcome> {
  const file = await EditedFile.open(target.file, target.client);
  const undo = await readUndo(target);
  const isUntouched = undo !== undefined && file.bytes !== undefined && undo.written === digest(file.bytes);
  const canRevert = isUntouched && (undo.original === undefined || existsSync(undo.original));
  const outcome = canRevert ? await revert(file.path, undo) : await takeOut(file, target.client, undo);
  await rm(undoFile(target), { force: true });
  return outcome;
}

async function revert(file: string, { original, replaced }: Undo): Promise<Outcome> {
  if (original !== undefined) await writeAtomically(file, await readFile(original));
  await rm(original ?? file);
  return { file, changed: true, entries: replaced.map(({ name }) => name) };
}

async function takeOut(file: EditedFile, client: Client, undo: Undo | undefined): Promise<Outcome> {
  const { entries } = file;
  const restored = new Set<string>();
  for (const [name, entry] of Object.entries(entries)) if (isOwnEntry(name, entry)) file.remove(name);
  for (const { name, backup } of undo?.replaced.toReversed() ?? []) {
    if (Object.hasOwn(entries, name) || restored.has(name)) continue;
    const text = (await EditedFile.open(backup, client)).textOf(name);
    if (text === undefined) continue;
    file.addText(name, text);
    restored.add(name);
  }
  if (!file.isChanged) return { file: file.path, changed: false, entries: [] };
  const backup = await file.backUp();
  await file.save();
  return { file: file.path, changed: true, backup, entries: [...restored] };
}

function undoFile({ stateDir, file }: Target): string {
  return join(stateDir, 'installs', `${digest(file).slice(0, 16)}.json`);
}

async function readUndo(target: Target): Promise<Undo | undefined> {
  const file = undoFile(target);
  return existsSync(file) ? JSON.parse(await readFile(file, 'utf8')) : undefined;
}

async function writeUndo(target: Target, undo: Undo): Promise<void> {
  await mkdir(target.stateDir, { recursive: true, mode: 0o700 });
  await writeAtomically(undoFile(target), JSON.stringify(undo));
}
