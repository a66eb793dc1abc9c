import { readFileSync } from 'node:fs';
import { isObject, type Json, type JsonObject } from '../../protocol/json.ts';
import { pointerSteps, valueAt } from '../../protocol/schema-walk.ts';
import type { Fetched } from './openapi.entry.ts';
import { parseDocument } from './parse.ts';

const LONGEST_CHAIN = 20;

/** Follows `$ref` within a document, into files and into the documents that it is given. It fetches nothing itself. */
export class References {
  /** Those that lead nowhere. */
  readonly broken = new Set<string>();
  /** The URLs of the documents that were missed. */
  readonly wanted = new Set<string>();
  readonly #root: string;
  /** By URL. One that cannot be read is null. */
  readonly #documents = new Map<string, Json>();
  readonly #targets = new Map<string, Json | undefined>();

  constructor(root: Json, location: string) {
    this.#root = new URL(location).href;
    this.#documents.set(this.#root, root);
  }

  /** Takes what was wanted, and forgets what was found without it. */
  add(fetched: Fetched): void {
    for (const [url, bytes] of fetched) this.#documents.set(url, bytes ? furtherDocument(url, () => bytes) : null);
    for (const each of [this.broken, this.wanted, this.#targets]) each.clear();
  }

  /** The object that `node` is or refers to, which is empty when there is none. */
  follow(node: Json | undefined): JsonObject {
    let target = node;
    for (let hops = 0; isObject(target) && typeof target.$ref === 'string'; hops++) {
      if (hops === LONGEST_CHAIN) return {};
      target = this.#targetOf(target.$ref);
    }
    return isObject(target) ? target : {};
  }

  #targetOf(reference: string): Json | undefined {
    if (!this.#targets.has(reference)) {
      const [path = '', pointer = ''] = reference.split('#');
      const steps = pointerSteps(`#${pointer}`);
      const target = steps && valueAt(this.#documentAt(path) ?? null, steps);
      if (target === undefined || target === null) this.broken.add(reference);
      this.#targets.set(reference, target);
    }
    return this.#targets.get(reference);
  }

  #documentAt(path: string): Json | undefined {
    const url = path === '' ? this.#root : locate(path, this.#root);
    if (url !== undefined && !this.#documents.has(url)) {
      if (isFile(url))
        this.#documents.set(
          url,
          furtherDocument(url, () => readFileSync(new URL(url))),
        );
      else this.wanted.add(url);
    }
    return this.#documents.get(url ?? '');
  }
}

const isFile = (url: string): boolean => url.startsWith('file:');

/** Only a file may refer to a file. */
function locate(path: string, from: string): string | undefined {
  const url = URL.parse(path, from)?.href ?? '';
  return /^https?:/.test(url) || (isFile(url) && isFile(from)) ? url : undefined;
}

function furtherDocument(url: string, read: () => Uint8Array): Json {
  try {
    return anchored(parseDocument(read()), url);
  } catch {
    return null;
  }
}

/** Rewrites the references of a further document, so that they no longer depend on where they stand. */
function anchored(node: Json, url: string, seen = new Set<object>()): Json {
  if (typeof node !== 'object' || node === null || seen.has(node)) return node;
  seen.add(node);
  if (isObject(node) && typeof node.$ref === 'string') {
    const [path = '', pointer = ''] = node.$ref.split('#');
    node.$ref = `${locate(path, url) ?? `refused:${path}`}#${pointer}`;
  }
  for (const child of Object.values(node)) anchored(child ?? null, url, seen);
  return node;
}
