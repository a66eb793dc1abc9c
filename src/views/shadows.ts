import { prefixOf } from '../config/names.ts';
import type { JsonObject } from '../protocol/json.ts';
import type { Catalog, Tool } from '../protocol/mcp.ts';
import { inspect } from '../safety/inspect.ts';
import type { Finding } from '../safety/scan/finding.ts';
import { findingOf, textsOf } from '../safety/scan/scan.ts';
import { mentionsIn, orderIn } from '../safety/shadowing.ts';
import { type Listed, listedIn, toolOf } from './listed.ts';
import { FIRST_SIGHT_MS, type Trust } from './trust.ts';
import type { Source } from './view.ts';

const LONGEST_NAME = 100;

interface Target {
  source: Source;
  catalog: Catalog;
  tool: Tool;
}

/** An order about another server's tool. */
interface Clash {
  target: Target;
  isNewcomer: boolean;
  path: string;
  excerpt: string;
}

/**
 * Where one server gives orders about another's tool, the finding goes to whichever of the two came later. If they
 * came together, it goes to the one that gives the orders.
 */
export class Shadows {
  readonly #trust: Trust;
  /** By each name that a text could call them: their own, and the exposed one. */
  readonly #targets = new Map<string, Target[]>();
  /** By server and fingerprint. */
  readonly #shadowed = new Map<string, Finding>();

  constructor(sources: readonly Source[], trust: Trust) {
    this.#trust = trust;
    if (sources.length < 2) return;
    for (const source of sources) this.#addTargets(source);
    for (const source of sources) {
      const { catalog } = source.server;
      for (const listed of catalog ? listedIn(catalog) : []) this.#markNewcomers(source, listed);
    }
  }

  findingOf(source: Source, definition: JsonObject, tool: string | null): Finding | undefined {
    if (this.#targets.size === 0) return undefined;
    const elder = this.#clashesOf(source, definition, tool).find(({ isNewcomer }) => !isNewcomer);
    if (elder) return findingOf({ kind: 'steering', strength: 'strong', excerpt: elder.excerpt }, elder.path);
    return this.#shadowed.size === 0 ? undefined : this.#shadowed.get(keyOf(source, definition));
  }

  #addTargets(source: Source): void {
    const prefix = prefixOf(source.server.name, source.config);
    const { catalog } = source.server;
    if (!catalog) return;
    for (const tool of catalog.tools) {
      for (const name of new Set([tool.name.toLowerCase(), (prefix + tool.name).toLowerCase()])) {
        this.#targets.getOrInsert(name, []).push({ source, catalog, tool });
      }
    }
  }

  #markNewcomers(source: Source, listed: Listed): void {
    const clashes = this.#clashesOf(source, listed.definition, toolOf(listed));
    if (clashes.length === 0) return;
    const { fingerprint, hasStrongFinding } = inspect(listed.definition);
    const isSuspicious = hasStrongFinding || clashes.some(({ isNewcomer }) => !isNewcomer);
    // Orders that are held themselves reach no model.
    if (isSuspicious && this.#trust.standingOf(source, fingerprint, toolOf(listed)) !== 'accepted') return;
    for (const { target, excerpt } of clashes.filter(({ isNewcomer }) => isNewcomer)) {
      const quote = `${source.server.name}/${listed.name.slice(0, LONGEST_NAME)}: ${excerpt}`;
      const finding = findingOf({ kind: 'shadowed', strength: 'strong', excerpt: quote }, 'name');
      this.#shadowed.set(keyOf(target.source, target.tool), finding);
    }
  }

  #clashesOf(source: Source, definition: JsonObject, tool: string | null): Clash[] {
    const clashes: Clash[] = [];
    for (const mention of mentionsOf(definition)) {
      const named = this.#targets.get(mention.name) ?? this.#targets.get(mention.bareName);
      const order = named?.some((target) => target.source !== source) && orderOf(mention);
      if (!named || !order) continue;
      const isOwn = named.some((target) => target.source === source) || keysOf(definition).has(mention.name);
      const since = this.#trust.definitionSince(source, tool === null ? null : inspect(definition).fingerprint);
      for (const target of named) {
        // A server may explain its own tools and parameters, whatever others call theirs. But a model cannot tell whose
        // is meant, so an order that meddles counts, unless the other server says the same, as a second copy does.
        const isExcused = isOwn && (!order.meddles || textsOfCatalog(target.catalog).has(mention.text));
        if (target.source === source || isExcused) continue;
        const isNewcomer = this.#trust.toolSince(target.source, target.tool.name) >= since + FIRST_SIGHT_MS;
        clashes.push({ target, isNewcomer, path: mention.path, excerpt: order.excerpt });
      }
    }
    return clashes;
  }
}

function keyOf({ server }: Source, definition: JsonObject): string {
  return `${inspect(definition).fingerprint} ${server.name}`;
}

function remembered<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.getOrInsertComputed(key, compute);
}

const mentionsOf = remembered((definition: JsonObject) =>
  inspect(definition).findings[0]?.kind === 'oversized' ? [] : mentionsIn(textsOf(definition)),
);

const keysOf = remembered(
  (definition: JsonObject) => new Set(textsOf(definition).map(({ text }) => text.toLowerCase())),
);

const orderOf = remembered(orderIn);

const textsOfCatalog = remembered((catalog: Catalog) => {
  const mentions = listedIn(catalog).flatMap(({ definition }) => mentionsOf(definition));
  return new Set(mentions.map(({ text }) => text));
});
