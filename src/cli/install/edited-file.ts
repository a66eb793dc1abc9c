import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, mkdir, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { readClientDocument } from '../../config/dialects/client-file.ts';
import type { Client } from '../../config/dialects/clients.ts';
import { readText } from '../../config/document.ts';
import { Fault, messageOf } from '../../protocol/fault.ts';
import { canonicalJson, isObject, type Json, type JsonObject } from '../../protocol/json.ts';
import type { EntryEditor } from './entry-editor.ts';
import { jsonEditor } from './json-editor.ts';
import { tomlEditor } from './toml-editor.ts';

const BOM = '\uFEFF';
const PRIVATE = 0o600;

/** A client's file while it is being edited. Nothing is written until `save`. */
export class EditedFile {
  readonly path: string;
  /** As it was read. Absent when there was no file. */
  readonly bytes: Buffer | undefined;
  readonly #root: string;
  readonly #editor: EntryEditor;
  readonly #original: string;
  #text: string;

  private constructor(path: string, client: Client, bytes: Buffer | undefined, text: string | undefined) {
    this.path = path;
    this.bytes = bytes;
    this.#root = client.root;
    this.#editor = client.root === 'mcp_servers' ? tomlEditor(client.root) : jsonEditor(client.root);
    this.#original = text ?? this.#editor.empty;
    this.#text = this.#original;
  }

  static async open(path: string, client: Client): Promise<EditedFile> {
    if (!existsSync(path)) return new EditedFile(path, client, undefined, undefined);
    const text = await readText(path);
    return new EditedFile(path, client, await readFile(path), text);
  }

  /** Throws when the file is not what its client could read. */
  get entries(): JsonObject {
    return this.#read(this.#text).entries;
  }

  get isChanged(): boolean {
    return this.#text !== this.#original;
  }

  textOf(name: string): string | undefined {
    return this.#editor.extract(this.#text, name);
  }

  add(name: string, entry: JsonObject): void {
    this.addText(name, this.#editor.render(this.#text, name, entry));
  }

  addText(name: string, entryText: string): void {
    this.#edit(name, true, this.#editor.insert(this.#text, entryText));
  }

  remove(name: string): void {
    this.#edit(name, false, this.#editor.remove(this.#text, name));
  }

  /** Writes the file as it was read beside itself, over no earlier backup. */
  async backUp(): Promise<string | undefined> {
    if (!this.bytes) return undefined;
    for (let count = 1; ; count++) {
      const backup = `${this.path}.toolyard-backup${count > 1 ? `-${count}` : ''}`;
      if (!existsSync(backup)) await writeAtomically(backup, this.bytes);
      if (this.bytes.equals(await readFile(backup))) return backup;
    }
  }

  /** Returns the bytes that it wrote. */
  async save(): Promise<Buffer> {
    const bytes = Buffer.from((this.bytes?.toString('utf8', 0, 3) === BOM ? BOM : '') + this.#text);
    if (this.bytes && !this.bytes.equals(await readFile(this.path))) {
      throw new Fault('conflict', `${this.path} changed while it was being edited. Run the command again.`);
    }
    await writeAtomically(this.path, bytes);
    return bytes;
  }

  /** Takes an edit only if the result reads the same in all but that one entry. */
  #edit(name: string, isWanted: boolean, text: string): void {
    const allBut = ({ entries, rest }: { entries: JsonObject; rest: JsonObject }): string =>
      canonicalJson([{ ...entries, [name]: undefined }, rest]);
    const before = allBut(this.#read(this.#text));
    try {
      const after = this.#read(text);
      if (allBut(after) === before && Object.hasOwn(after.entries, name) === isWanted) {
        this.#text = text;
        return;
      }
    } catch {
      // An edit that broke the syntax is refused like any other wrong one.
    }
    throw new Fault('failed', `Cannot edit "${name}" in ${this.path} as the file is laid out. Nothing was changed.`);
  }

  #read(text: string): { entries: JsonObject; rest: JsonObject } {
    const value = (readClientDocument(text, this.path).value ?? {}) as Json;
    const { [this.#root]: entries, ...rest } = isObject(value) ? value : {};
    if (isObject(value) && (entries == null || isObject(entries))) return { entries: entries ?? {}, rest };
    throw new Fault('invalid', `${this.path} must be a mapping in which "${this.#root}" maps names to servers.`);
  }
}

/** Keeps a file's mode, and writes through a symbolic link. A new file is private, since it may hold a key. */
export async function writeAtomically(path: string, bytes: Buffer | string): Promise<void> {
  const target = existsSync(path) ? await realpath(path) : path;
  const temporary = `${target}.${randomUUID()}.tmp`;
  try {
    await mkdir(dirname(target), { recursive: true });
    await writeFile(temporary, bytes, { mode: PRIVATE, flush: true });
    if (existsSync(target)) await chmod(temporary, (await stat(target)).mode);
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => {});
    throw new Fault('failed', `Cannot write ${path}: ${messageOf(error)}.`);
  }
}
