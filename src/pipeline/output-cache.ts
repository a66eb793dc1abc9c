import { hash, randomBytes } from 'node:crypto';
import type { Bounds } from '../config/bounds.ts';
import type { Principal } from '../identity/principal.ts';
import { Fault, messageOf } from '../protocol/fault.ts';
import type { PagedText } from '../protocol/paged-text.ts';
import { Payload } from '../protocol/payload.ts';
import { deleteExpiredOutputs, openOutput, saveOutput, shrinkOutputs } from '../store/outputs.ts';
import type { Store } from '../store/store.ts';
import type { Log } from '../telemetry/log.ts';
import { Digester } from './digester.ts';

/** A token opens only for the principal and view that it was given to. */
export interface Owner {
  principal: Principal;
  view: string;
}

export interface OutputFacts {
  /** Those of the tool that made it. They bound its pages too. */
  bounds: Bounds;
  mimeType: 'application/json' | 'text/plain';
}

export interface CachedOutput {
  token: string;
  sizeBytes: number;
  expiresAt: number;
  facts: OutputFacts;
}

export interface OpenOutput extends CachedOutput {
  text: PagedText;
}

export interface OutputCacheParts {
  workspace: string;
  store: Store;
  log: Log;
  publicUrl: URL | undefined;
  maxBytes(): number;
}

export const OUTPUT_URI = 'toolyard://output/';

const SWEEP_MS = 60_000;

/** The whole of each result that was too large for a model. It is in the store, so any process serves any page. */
export class OutputCache {
  readonly digester = new Digester();
  readonly #parts: OutputCacheParts;
  readonly #sweeper: NodeJS.Timeout;

  constructor(parts: OutputCacheParts) {
    this.#parts = parts;
    const warn = (error: unknown): void => parts.log.warn(`Cannot delete expired output: ${messageOf(error)}`);
    this.#sweeper = setInterval(() => deleteExpiredOutputs(parts.store).catch(warn), SWEEP_MS).unref();
  }

  /** Makes room by dropping the oldest. A text that is derived from another gives its own token and expiry. */
  async save(
    owner: Owner,
    text: string,
    facts: OutputFacts,
    { token = randomBytes(12).toString('hex'), expiresAt = Date.now() + facts.bounds.ttlSeconds * 1000 } = {},
  ): Promise<CachedOutput> {
    const { store, workspace, maxBytes } = this.#parts;
    const sizeBytes = Buffer.byteLength(text);
    if (sizeBytes > maxBytes()) {
      throw new Fault('invalid', `${sizeBytes} bytes are more than limits.max_cached_output_bytes (${maxBytes()}).`);
    }
    const output = { sizeBytes, expiresAt: Math.ceil(expiresAt), facts };
    await deleteExpiredOutputs(store);
    await shrinkOutputs(store, workspace, maxBytes() - sizeBytes);
    await saveOutput(store, { ...output, id: this.#idOf(owner, token), workspace }, text);
    return { ...output, token };
  }

  async find(owner: Owner, token: string): Promise<OpenOutput | undefined> {
    const output = await openOutput<OutputFacts>(this.#parts.store, this.#idOf(owner, token));
    return output && { ...output, token };
  }

  /** Another's token gets the same answer as one that never was. */
  async open(owner: Owner, token: string): Promise<OpenOutput> {
    const output = await this.find(owner, token);
    if (output) return output;
    throw new Fault('not_found', 'The token is unknown or has expired. Call the tool again to get a new one.');
  }

  /** The result of `resources/read` for the link in a preview. */
  async read(owner: Owner, uri: string): Promise<Payload | undefined> {
    const output = await this.find(owner, uri.slice(OUTPUT_URI.length));
    return (
      output && Payload.of({ contents: [{ uri, mimeType: output.facts.mimeType, text: await output.text.whole() }] })
    );
  }

  /** Where the same key downloads it. Without a public URL this is a path. */
  downloadUrl({ view }: Owner, token: string): string {
    return `${this.#parts.publicUrl?.href ?? '/'}view/${view}/outputs/${token}`;
  }

  close(): void {
    clearInterval(this.#sweeper);
    this.digester.close();
  }

  #idOf({ principal, view }: Owner, token: string): string {
    return hash('sha256', JSON.stringify([this.#parts.workspace, principal.id, view, token]));
  }
}
