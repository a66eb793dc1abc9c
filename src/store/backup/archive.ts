import { hash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { Fault } from '../../protocol/fault.ts';
import type { Vault } from '../vault.ts';

// A backup is MAGIC, then frames of a 4-byte length and that many bytes. The first is the header as JSON, and the
// second its SHA-256. Each one after is a `Batch` as gzipped JSON, sealed under the store's data key and bound to
// the header and to its place. The last holds `null`, so a file that was cut short is known.

const MAGIC = Buffer.from('toolyard-backup\n');
const LENGTH_BYTES = 4;
export const FORMAT = 1;

export interface Header {
  format: number;
  version: string;
  created_at: string;
  migrations: string[];
  /** Sealed under the master key, in base64. */
  data_key: string;
  /** Sealed under a passphrase. Absent when the key came from the environment. */
  master_key?: { salt: string; sealed: string };
}

/** Bytes are `[base64]`. */
export type Cell = string | number | null | [string];

export interface Batch {
  table: string;
  columns: string[];
  rows: Cell[][];
}

const contextOf = (digest: Buffer, index: number): string => `backup ${digest.toString('hex')} ${index}`;

export async function* archiveOf(header: Header, batches: AsyncIterable<Batch>, vault: Vault): AsyncIterable<Buffer> {
  const text = Buffer.from(JSON.stringify(header));
  const digest = hash('sha256', text, 'buffer');
  let index = 0;
  const sealed = async (batch: Batch | null): Promise<Buffer> =>
    framed(vault.seal(await promisify(gzip)(JSON.stringify(batch), { level: 1 }), contextOf(digest, index++)));
  yield Buffer.concat([MAGIC, framed(text), framed(digest)]);
  for await (const batch of batches) yield await sealed(batch);
  yield await sealed(null);
}

function framed(bytes: Buffer): Buffer {
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32BE(bytes.length);
  return Buffer.concat([length, bytes]);
}

export async function isArchive(file: FileHandle): Promise<boolean> {
  return (await file.read(Buffer.alloc(MAGIC.length), 0, MAGIC.length, 0)).buffer.equals(MAGIC);
}

export interface Archive {
  header: Header;
  /** Throws a `Fault` at the first frame that is not as it was written. It can be read more than once. */
  batches(vault: Vault): AsyncIterable<Batch>;
}

export async function openArchive(file: FileHandle, name: string): Promise<Archive> {
  if (!(await isArchive(file))) throw new Fault('invalid', `${name} is not a Toolyard backup.`);
  const { size } = await file.stat();
  const damaged = (how: string): Fault => new Fault('failed', `The backup ${name} is damaged: ${how}.`);
  const bytesAt = async (position: number, length: number): Promise<Buffer> => {
    if (position + length > size) throw damaged('it ends too early');
    return (await file.read(Buffer.alloc(length), 0, length, position)).buffer;
  };
  const frameAt = async (position: number): Promise<{ bytes: Buffer; next: number }> => {
    const length = (await bytesAt(position, LENGTH_BYTES)).readUInt32BE();
    return { bytes: await bytesAt(position + LENGTH_BYTES, length), next: position + LENGTH_BYTES + length };
  };
  const text = await frameAt(MAGIC.length);
  const digest = await frameAt(text.next);
  if (!hash('sha256', text.bytes, 'buffer').equals(digest.bytes)) throw damaged('its header was changed');
  const batchIn = async (bytes: Buffer, index: number, vault: Vault): Promise<Batch | null> => {
    try {
      return JSON.parse((await promisify(gunzip)(vault.open(bytes, contextOf(digest.bytes, index)))).toString());
    } catch {
      throw damaged(`its part ${index + 1} was changed`);
    }
  };
  return {
    header: JSON.parse(text.bytes.toString()),
    async *batches(vault) {
      let position = digest.next;
      for (let index = 0; ; index++) {
        const { bytes, next } = await frameAt(position);
        const batch = await batchIn(bytes, index, vault);
        position = next;
        if (!batch) break;
        yield batch;
      }
      if (position !== size) throw damaged('something follows its end');
    },
  };
}
