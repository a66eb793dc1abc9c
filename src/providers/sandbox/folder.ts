import { randomUUID } from 'node:crypto';
import {
  lstat,
  mkdir,
  readdir,
  readFile,
  realpath,
  rename,
  rm,
  rmdir,
  stat,
  unlink,
  writeFile,
} from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { codeOf, Fault } from '../../protocol/fault.ts';
import { type Json, type JsonObject, own } from '../../protocol/json.ts';
import type { Power } from './sandbox.ts';

const LARGEST_FILE = 16 * 1024 * 1024;
const MOST_ENTRIES = 10_000;

// The system's own messages would tell the code where its folder is.
const CAUSES: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'is not a folder, or is under a file',
  EISDIR: 'is a folder',
  ENOTEMPTY: 'is not empty',
  EACCES: 'may not be used',
  EPERM: 'may not be used',
  ELOOP: 'is a loop of links',
  ENOSPC: 'cannot be written, since the disk is full',
};

/** `context.files`. A path counts from the folder, and is refused when it, or any link on it, leads outside. */
export function folderPowers(folder: string | undefined, isWritable: boolean): Record<string, Power> {
  const power =
    (writes: boolean, use: (place: Place, args: Json[]) => Promise<Json | undefined>): Power =>
    async ([given, ...args]) => {
      if (folder === undefined) throw new Fault('forbidden', 'Files need sandbox.folder');
      if (writes && !isWritable) throw new Fault('forbidden', 'Changing files needs "sandbox.access: write"');
      const path = given ?? '.';
      if (typeof path !== 'string') throw new Fault('invalid', 'A path must be a string');
      try {
        return await use(await placeOf(folder, path), args);
      } catch (error) {
        const cause = error instanceof Fault ? error.message : own(CAUSES, codeOf(error) ?? '');
        throw new Fault('failed', `"${path.slice(0, 200)}" ${cause ?? `cannot be used (${codeOf(error)})`}`);
      }
    };
  return {
    'files.list': power(false, list),
    'files.read': power(false, read),
    'files.write': power(true, write),
    'files.remove': power(true, remove),
  };
}

interface Place {
  root: string;
  /** As it was named. */
  path: string;
  /** With every link followed. */
  real: string;
}

function isWithin(root: string, path: string): boolean {
  const way = relative(root, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

async function placeOf(folder: string, given: string): Promise<Place> {
  const root = await realpath(folder);
  const path = resolve(root, given);
  const real = isWithin(root, path) ? await realOf(path) : undefined;
  if (real === undefined || !isWithin(root, real)) throw new Fault('forbidden', 'is outside the folder');
  return { root, path, real };
}

/** `realpath` for a path whose end may not exist yet. Returns nothing for a link that leads nowhere. */
async function realOf(path: string): Promise<string | undefined> {
  try {
    return await realpath(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' && codeOf(error) !== 'ENOTDIR') throw error;
    if (await lstat(path).catch(() => undefined)) return undefined;
    const parent = await realOf(dirname(path));
    return parent && join(parent, basename(path));
  }
}

async function list({ root, real }: Place): Promise<Json> {
  const names = (await readdir(real)).sort();
  if (names.length > MOST_ENTRIES) throw new Fault('failed', `has more than ${MOST_ENTRIES} entries`);
  const entryOf = async (name: string): Promise<JsonObject[]> => {
    const target = await realpath(join(real, name));
    if (!isWithin(root, target)) return [];
    const found = await stat(target);
    const modified = found.mtime.toISOString();
    if (found.isDirectory()) return [{ name, type: 'folder', modified }];
    return found.isFile() ? [{ name, type: 'file', size: found.size, modified }] : [];
  };
  return (await Promise.all(names.map((name) => entryOf(name).catch(() => [])))).flat();
}

function encodingOf(given: Json | undefined): 'utf8' | 'base64' {
  return given === 'base64' ? given : 'utf8';
}

async function read({ real }: Place, [encoding]: Json[]): Promise<Json> {
  const found = await stat(real);
  if (!found.isFile()) throw new Fault('invalid', 'is not a file');
  if (found.size > LARGEST_FILE) throw new Fault('invalid', `is larger than ${LARGEST_FILE} bytes`);
  return readFile(real, encodingOf(encoding));
}

/** Replaces the file at once. So a failed write loses nothing, and a hard link's other name keeps its content. */
async function write({ root, real }: Place, [content, encoding]: Json[]): Promise<undefined> {
  if (typeof content !== 'string') throw new Fault('invalid', 'can only be given a string');
  if (content.length > LARGEST_FILE) throw new Fault('invalid', `would be larger than ${LARGEST_FILE} bytes`);
  if (real === root) throw new Fault('invalid', 'is a folder');
  await mkdir(dirname(real), { recursive: true });
  const draft = join(dirname(real), `.${randomUUID()}.tmp`);
  const old = await stat(real).catch(() => undefined);
  try {
    await writeFile(draft, content, { encoding: encodingOf(encoding), flag: 'wx', mode: old && old.mode & 0o777 });
    await rename(draft, real);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Takes away a file, an empty folder, or a link and not what it leads to. */
async function remove({ root, path }: Place): Promise<undefined> {
  if (!isWithin(root, await realpath(dirname(path)))) throw new Fault('forbidden', 'is not inside the folder');
  await ((await lstat(path)).isDirectory() ? rmdir(path) : unlink(path));
}
