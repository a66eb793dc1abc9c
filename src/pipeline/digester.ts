import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Bounds } from '../config/bounds.ts';
import { packageFile } from '../config/package.ts';
import type { Payload } from '../protocol/payload.ts';
import type { Caller } from '../upstream/caller.ts';
import { Pool, type Pooled } from '../upstream/pool.ts';
import type { Digest } from './digest.ts';

const MiB = 1024 * 1024;
const LARGEST_READ_IN_PLACE = 2 * MiB;
/** An idle thread would keep the heap that a larger result has left. */
const LARGEST_WITH_REUSE = 8 * MiB;
const MOST_THREADS = 3;

class DigestThread implements Pooled {
  isUsable = true;
  readonly #worker = new Worker(packageFile('dist/digest.entry.js'), { env: {}, execArgv: [] });

  constructor() {
    this.#worker.on('error', () => {
      this.isUsable = false;
    });
  }

  async digest(result: Buffer, bounds: Bounds): Promise<Digest | undefined> {
    this.isUsable = result.length <= LARGEST_WITH_REUSE;
    const { buffer: bytes } = new Uint8Array(result);
    this.#worker.postMessage({ bytes, bounds }, [bytes]);
    const [digest] = await once(this.#worker, 'message');
    return digest;
  }

  end(): void {
    void this.#worker.terminate();
  }
}

/** Makes digests, those of huge results away from the gateway's own thread. */
export class Digester {
  readonly #pool = new Pool<DigestThread>(MOST_THREADS);

  async digest(result: Payload, bounds: Bounds, { principal, cancellation }: Caller): Promise<Digest | undefined> {
    if (result.bytes.length <= LARGEST_READ_IN_PLACE)
      return (await import('./digest.ts')).digestOf(result.value, bounds);
    const need = { key: 'digest', principal: principal.id, create: () => new DigestThread() };
    return this.#pool.use(need, cancellation, (thread) => thread.digest(result.bytes, bounds));
  }

  close(): void {
    this.#pool.close();
  }
}
