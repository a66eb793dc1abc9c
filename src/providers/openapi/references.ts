import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { CORE_SCHEMA, load, Type } from 'js-yaml';
import { isObject, type Json, type JsonObject } from '../../protocol/json.ts';
import { pointerSteps, valueAt } from '../../protocol/schema-walk.ts';

const LONGEST_CHAIN = 20;
/** YAML 1.2 with `<<`: a date or a `no` stays text. */
const YAML_SCHEMA = CORE_SCHEMA.extend({
  implicit: [new Type('tag:yaml.org,2002:merge', { kind: 'scalar', resolve: (text) => text === '<<' })],
});

export function parseDocument(bytes: Uint8Array): Json {
  const text = new TextDecoder().decode(bytes);
  return /^\s*\{\s*"/.test(text) ? JSON.parse(text) : (load(text, { schema: YAML_SCHEMA, json: true }) as Json);
}

/** Follows `$ref` within a document and, for one that is a file, into the files beside it. Never to the network. */
export class References {
  /** Those that lead nowhere. */
  readonly broken = new Set<string>();
  readonly #rootFile: string | undefined;
  readonly #documents = new Map<string, Json>();
  readonly #targets = new Map<string, Json | undefined>();

  constructor(root: Json, file: string | undefined) {
    this.#rootFile = file;
    this.#documents.set(file ?? '', root);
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
    if (path === '') return this.#documents.get(this.#rootFile ?? '');
    if (this.#rootFile === undefined || /^https?:/i.test(path)) return undefined;
    const file = resolve(dirname(this.#rootFile), path);
    try {
      if (!this.#documents.has(file)) this.#documents.set(file, anchored(parseDocument(readFileSync(file)), file));
      return this.#documents.get(file);
    } catch {
      return undefined;
    }
  }
}

/** Rewrites the references of a further file, so that they no longer depend on where they stand. */
function anchored(node: Json, file: string, seen = new Set<object>()): Json {
  if (typeof node !== 'object' || node === null || seen.has(node)) return node;
  seen.add(node);
  if (isObject(node) && typeof node.$ref === 'string' && !/^https?:/i.test(node.$ref)) {
    const [path, pointer = ''] = node.$ref.split('#');
    node.$ref = `${path ? resolve(dirname(file), path) : file}#${pointer}`;
  }
  for (const child of Object.values(node)) anchored(child ?? null, file, seen);
  return node;
}
