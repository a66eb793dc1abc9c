import { prefixOf } from '../config/names.ts';
import type { JsonObject } from '../protocol/json.ts';
import type { Catalog, Tool } from '../protocol/mcp.ts';
import { inspect } from '../safety/inspect.ts';
import type { Finding } from '../safety/scan/finding.ts';
import { findingOf } from '../safety/scan/scan.ts';
import type { Order } from '../safety/shadowing.ts';
import type { Source } from './view.ts';

/** What the ledger says of a definition. Only a person's acceptance outweighs a finding. */
export type Standing = 'accepted' | 'trusted' | 'changed' | 'new';

export interface Trust {
  standingOf(source: Source, fingerprint: string, tool: string | null): Standing;
}

export interface Verdict {
  fingerprint: string;
  findings: Finding[];
  /** Present when it is held. The reason is told to models, so it quotes nothing. */
  hold?: { cause: 'suspicious' | 'changed' | 'new'; reason: string };
}

/** Something that a server lists, and that a model may read. */
export interface Listed {
  kind: 'tool' | 'instructions' | 'prompt' | 'resource';
  name: string;
  definition: JsonObject;
}

const REASONS = {
  changed: 'its definition changed after it was trusted',
  new: 'it is new, and its server did not have it at first',
};

/** Judges definitions by the scan, the ledger and the other servers' names. It changes nothing. */
export class Review {
  readonly #sources: readonly Source[];
  readonly #trust: Trust;

  constructor(sources: readonly Source[], trust: Trust) {
    this.#sources = sources;
    this.#trust = trust;
  }

  /** `tool` is null for anything but a tool: those are scanned, but may change freely. */
  verdictOf(source: Source, definition: JsonObject, tool: string | null): Verdict {
    const { fingerprint, orders, findings: scanned } = inspect(definition);
    const shadowing = orders.find((order) => this.#isAboutAnother(order, source));
    const findings = shadowing ? [findingOf(shadowing.hit, shadowing.path), ...scanned] : scanned;
    const standing = this.#trust.standingOf(source, fingerprint, tool);
    const strong = new Set(findings.flatMap(({ strength, label }) => (strength === 'strong' ? label : [])));
    if (strong.size > 0 && standing !== 'accepted') {
      const subject = standing === 'changed' ? 'its definition changed, and now has' : 'its definition has';
      return { fingerprint, findings, hold: { cause: 'suspicious', reason: `${subject} ${[...strong].join('; ')}` } };
    }
    if (standing === 'accepted' || standing === 'trusted') return { fingerprint, findings };
    return { fingerprint, findings, hold: { cause: standing, reason: REASONS[standing] } };
  }

  /** Whether a prompt, a resource or a template may be published. */
  admits(source: Source, definition: JsonObject): boolean {
    return !this.verdictOf(source, definition, null).hold;
  }

  /** The server's instructions, unless they are held. */
  instructionsOf(source: Source): string | undefined {
    const { catalog } = source.server;
    return catalog?.instructions && this.admits(source, instructionsIn(catalog)) ? catalog.instructions : undefined;
  }

  #isAboutAnother({ name }: Order, source: Source): boolean {
    return (
      !toolNamed(source, name) &&
      this.#sources.some((other) => other.server !== source.server && this.#owns(other, name))
    );
  }

  /** A tool that is itself held as new counts for nothing, or a server could get others' tools held by naming its own. */
  #owns(source: Source, name: string): boolean {
    const tool = toolNamed(source, name);
    return tool !== undefined && this.#trust.standingOf(source, inspect(tool).fingerprint, tool.name) !== 'new';
  }
}

/** All that a catalog would put before a model. */
export function listedIn(catalog: Catalog): Listed[] {
  const as = (kind: Listed['kind'], name: string, definition: JsonObject): Listed => ({ kind, name, definition });
  return [
    ...(catalog.instructions ? [as('instructions', 'instructions', instructionsIn(catalog))] : []),
    ...catalog.tools.map((tool) => as('tool', tool.name, tool)),
    ...catalog.prompts.map((prompt) => as('prompt', prompt.name, prompt)),
    ...catalog.resources.map((resource) => as('resource', resource.uri, resource)),
    ...catalog.resourceTemplates.map((template) => as('resource', template.uriTemplate, template)),
  ];
}

const instructionsByCatalog = new WeakMap<Catalog, JsonObject>();
const toolsByCatalog = new WeakMap<Catalog, Map<string, Tool>>();

function instructionsIn(catalog: Catalog): JsonObject {
  const definition = instructionsByCatalog.get(catalog) ?? { instructions: catalog.instructions };
  instructionsByCatalog.set(catalog, definition);
  return definition;
}

/** By its own name, by its exposed one, or behind a prefix such as clients add. */
function toolNamed({ server, config }: Source, name: string): Tool | undefined {
  const { catalog } = server;
  if (!catalog) return undefined;
  const tools = toolsByCatalog.get(catalog) ?? new Map(catalog.tools.map((tool) => [tool.name.toLowerCase(), tool]));
  toolsByCatalog.set(catalog, tools);
  const bare = name.replace(/^mcp__.+?__|^mcp_tool_/, '');
  const prefix = prefixOf(server.name, config).toLowerCase();
  return (
    tools.get(name) ?? tools.get(bare) ?? (bare.startsWith(prefix) ? tools.get(bare.slice(prefix.length)) : undefined)
  );
}
