import { hash } from 'node:crypto';
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { request } from 'undici';
import * as z from 'zod';
import type { EmbeddingsConfig } from '../../config/embeddings.ts';
import { messageOf } from '../../protocol/fault.ts';
import { firstChars } from '../../protocol/paged-text.ts';
import type { Store } from '../../store/store.ts';
import { deleteOldVectors, readVectors, saveVectors } from '../../store/vectors.ts';
import { readBounded } from '../../upstream/bounded-body.ts';
import { dispatcherFor } from '../../upstream/network.ts';
import type { ToolHost } from '../own-tool.ts';
import type { Searchable } from './keyword-index.ts';

export interface EmbedderParts {
  host: ToolHost;
  store: Store;
  environment: NodeJS.ProcessEnv;
  /** Aborts when the workspace closes. */
  signal: AbortSignal;
}

const BATCH = 64;
const BATCH_MS = 120_000;
const LONGEST_TEXT = 1000;
const LARGEST_REPLY = 64 * 1024 * 1024;
const KEPT_QUERIES = 200;
/** After a failure, searches go by keywords alone for this long, and so wait for nothing. */
const REST_MS = 30_000;

const replySchema = z.object({
  data: z.array(z.object({ index: z.int().optional(), embedding: z.array(z.number()).min(1) })),
});

/** Tells how near a query is in meaning to each tool, through an OpenAI-compatible endpoint. */
export class Embedder {
  readonly #config: EmbeddingsConfig;
  readonly #parts: EmbedderParts;
  readonly #catalogs = new WeakMap<readonly Searchable[], Promise<Float32Array[]>>();
  readonly #queries = new Map<string, Float32Array>();
  #restsUntil = 0;

  constructor(config: EmbeddingsConfig, parts: EmbedderParts) {
    this.#config = config;
    this.#parts = parts;
  }

  /** Cosine similarities, or nothing when the endpoint fails or the tools' vectors are not ready in time. */
  async similarities(entries: readonly Searchable[], query: string): Promise<Float32Array | undefined> {
    if (Date.now() < this.#restsUntil) return undefined;
    const ms = Math.ceil((this.#config.timeout_seconds ?? 3) * 1000);
    let timer: NodeJS.Timeout | undefined;
    const timeUp = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), ms);
    });
    try {
      const [asked, tools] = await Promise.all([
        this.#ofQuery(query, ms),
        Promise.race([this.#ofTools(entries), timeUp]),
      ]);
      return tools && Float32Array.from(tools, (vector) => dot(vector, asked));
    } catch (error) {
      this.#restsUntil = Date.now() + REST_MS;
      this.#parts.host.log.warn(`Search goes by keywords alone, since embeddings failed: ${messageOf(error)}`);
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  async #ofQuery(query: string, ms: number): Promise<Float32Array> {
    const vector = this.#queries.get(query) ?? ((await this.#embed([query], ms))[0] as Float32Array);
    if (this.#queries.size >= KEPT_QUERIES) this.#queries.clear();
    this.#queries.set(query, vector);
    return vector;
  }

  /** The work goes on after a search has stopped waiting for it. */
  #ofTools(entries: readonly Searchable[]): Promise<Float32Array[]> {
    let vectors = this.#catalogs.get(entries);
    if (!vectors) {
      vectors = this.#load(entries.map(({ tool }) => `${tool.name.replace(/[_-]/g, ' ')}: ${tool.description ?? ''}`));
      vectors.catch(() => this.#catalogs.delete(entries));
      this.#catalogs.set(entries, vectors);
    }
    return vectors;
  }

  async #load(texts: string[]): Promise<Float32Array[]> {
    const { store, host } = this.#parts;
    const digestOf = (text: string): string =>
      hash('sha256', JSON.stringify([this.#config.url, this.#config.model, text]));
    const vectors: Float32Array[] = [];
    await deleteOldVectors(store);
    for (let at = 0; at < texts.length; at += BATCH) {
      const batch = texts.slice(at, at + BATCH);
      const stored = await readVectors(store, host.id, batch.map(digestOf));
      const missing = batch.filter((text) => !stored.has(digestOf(text)));
      const made = missing.length > 0 ? await this.#embed(missing, BATCH_MS) : [];
      const fresh = new Map(missing.map((text, index) => [digestOf(text), made[index] as Float32Array]));
      if (fresh.size > 0) await saveVectors(store, host.id, fresh);
      vectors.push(...batch.map(digestOf).map((digest) => (stored.get(digest) ?? fresh.get(digest)) as Float32Array));
      await yieldTurn();
    }
    return vectors;
  }

  async #embed(texts: string[], ms: number): Promise<Float32Array[]> {
    const { host, environment } = this.#parts;
    const url = new URL(host.variables.expand(this.#config.url));
    url.pathname = url.pathname.replace(/(\/embeddings)?\/?$/, '/embeddings');
    const key = host.variables.expand(this.#config.api_key ?? '');
    host.masker.add(key);
    const input = texts.map((text) => firstChars(host.masker.text(text), LONGEST_TEXT));
    const dispatcher = dispatcherFor(url, environment);
    const stop = (): void => void dispatcher.destroy();
    this.#parts.signal.throwIfAborted();
    this.#parts.signal.addEventListener('abort', stop);
    try {
      const { statusCode, body } = await request(url, {
        dispatcher,
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
        body: JSON.stringify({ model: this.#config.model, input }),
        signal: AbortSignal.timeout(ms),
      });
      const text = String(await readBounded(body, LARGEST_REPLY));
      if (statusCode !== 200) throw new Error(`${url.origin} answered HTTP ${statusCode}: ${text.slice(0, 200)}`);
      const data = replySchema.safeParse(JSON.parse(text)).data?.data;
      if (data?.length !== texts.length) throw new Error(`${url.origin} did not answer with a vector for each text`);
      return data.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => unit(embedding));
    } finally {
      this.#parts.signal.removeEventListener('abort', stop);
      stop();
    }
  }
}

function dot(a: Float32Array, b: Float32Array): number {
  if (a.length !== b.length) throw new Error('the vectors differ in length. Has the model changed under its name?');
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}

function unit(values: number[]): Float32Array {
  const vector = Float32Array.from(values);
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}
