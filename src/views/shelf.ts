import { prefixOf } from '../config/names.ts';
import { includesWhole } from '../config/selection.ts';
import type { JsonObject } from '../protocol/json.ts';
import type { Catalog, Prompt, Resource, ResourceTemplate } from '../protocol/mcp.ts';
import type { Server } from '../upstream/server.ts';
import { appUriOf } from './apps.ts';
import { unexposedBy } from './risk.ts';
import { serverOf } from './route.ts';
import { fitOf, isReserved, qualifiedUri, stemOf, unqualified } from './uris.ts';
import type { Source, View } from './view.ts';

/** A resource, a template or a prompt as its server knows it. */
export interface Place {
  server: Server;
  /** A URI, a URI template, or a prompt's name. */
  address: string;
}

interface Listed<T> extends Place {
  /** The definition that clients see. */
  shown: T;
}

const shelves = new WeakMap<View, Shelf>();

/** Compiled on first use, since many clients only ever call tools. */
export function shelfOf(view: View): Shelf {
  return shelves.getOrInsertComputed(view, () => new Shelf(view));
}

/** The servers whose prompts, resources and instructions a view shows. */
export function wholeSources({ sources, config: view }: View): Source[] {
  return sources.filter(({ server, config }) => includesWhole(view, server.name) && !unexposedBy(view, config));
}

/** A view's prompts and resources. Like its table of tools, it is immutable, and both lists and reads go by it. */
export class Shelf {
  readonly prompts = new Map<string, Listed<Prompt>>();
  readonly resources = new Map<string, Listed<Resource>>();
  readonly templates = new Map<string, Listed<ResourceTemplate>>();
  /** The apps of the view's tools, which can be read whether or not their servers are included whole. */
  readonly #apps = new Map<string, Place>();
  /** No stem of one server begins with a stem of another. */
  readonly #stems: { stem: string; server: Server }[] = [];
  readonly #whole = new Map<string, Server>();
  readonly #held = new Map<Server, (address: string) => boolean>();

  constructor(view: View) {
    const sources = wholeSources(view);
    for (const source of sources) {
      this.#whole.set(source.server.name, source.server);
      const { server } = source;
      const admitted = <T extends JsonObject>(all: T[] = []): T[] =>
        all.filter((each) => view.review.admits(source, each));
      this.#addPrompts(source, admitted(server.catalog?.prompts));
      const shown = {
        resources: admitted(server.catalog?.resources),
        resourceTemplates: admitted(server.catalog?.resourceTemplates),
      };
      this.#held.set(server, heldAddresses(server.catalog ?? shown, shown));
      this.#addResources(server, shown.resources);
      this.#addTemplates(server, shown.resourceTemplates);
    }
    for (const route of view.tools.values()) {
      const [server, address] = [serverOf(route), appUriOf(route.tool)];
      if (server && address !== undefined) this.#apps.set(this.uriFor({ server, address }), { server, address });
    }
  }

  /** Where a URI that the view lists, or that a server's name qualifies, leads. */
  listed(uri: string): Place | undefined {
    const exact = this.resources.get(uri) ?? this.#apps.get(uri);
    if (exact) return exact;
    const named = unqualified(uri, this.#whole.keys());
    const server = named && this.#whole.get(named.server);
    return server && { server, address: named.uri };
  }

  /** Where any other URI leads: to the server with a template for it, or else to the only one with resources. */
  unlisted(uri: string): Place | undefined {
    if (isReserved(uri)) return undefined;
    const candidates = [...this.#whole.values()].filter(({ catalog }) => catalog?.capabilities.resources);
    const server = this.templateOwner(uri) ?? (candidates.length === 1 ? candidates[0] : undefined);
    return server && { server, address: uri };
  }

  /** A resource that waits for review, or whose template does, cannot be read, under whichever URI leads to it. */
  isHeld({ server, address }: Place): boolean {
    return this.#held.get(server)?.(address) === true;
  }

  /** The URI under which the view's clients know a server's resource. */
  uriFor({ server, address }: Place): string {
    const owner = (this.resources.get(address) ?? this.#apps.get(address))?.server ?? this.templateOwner(address);
    return isReserved(address) || (owner && owner !== server) ? qualifiedUri(server.name, address) : address;
  }

  templateOwner(uri: string): Server | undefined {
    return this.#stems.find(({ stem }) => uri.startsWith(stem))?.server;
  }

  /** Where prefixes have been taken off and two names meet, the later server's gets its usual prefix back. */
  #addPrompts({ server, config }: Source, prompts: Prompt[]): void {
    const prefixes = [prefixOf(server.name, config), prefixOf(server.name, {})];
    for (const prompt of prompts) {
      const names = prefixes.map((prefix) => prefix + prompt.name);
      const name = names.find((each) => (this.prompts.get(each)?.server ?? server) === server);
      if (name !== undefined) this.prompts.set(name, { server, address: prompt.name, shown: { ...prompt, name } });
    }
  }

  #addResources(server: Server, resources: Resource[]): void {
    for (const resource of resources) {
      const { uri: address } = resource;
      const isTaken = isReserved(address) || (this.resources.get(address)?.server ?? server) !== server;
      const uri = isTaken ? qualifiedUri(server.name, address) : address;
      this.resources.set(uri, { server, address, shown: named({ ...resource, uri }, address) });
    }
  }

  #addTemplates(server: Server, templates: ResourceTemplate[]): void {
    const others = [...this.#stems];
    for (const template of templates) {
      const { uriTemplate: address } = template;
      const stem = stemOf(address);
      const isTaken =
        isReserved(stem) || others.some((other) => other.stem.startsWith(stem) || stem.startsWith(other.stem));
      if (!isTaken) this.#stems.push({ stem, server });
      const uriTemplate = isTaken ? qualifiedUri(server.name, address) : address;
      this.templates.set(uriTemplate, { server, address, shown: named({ ...template, uriTemplate }, address) });
    }
  }
}

type Readable = Pick<Catalog, 'resources' | 'resourceTemplates'>;

/** An address goes by its own entry if it has one, and else by the template that fits it most closely. */
function heldAddresses(all: Readable, shown: Readable): (address: string) => boolean {
  const isHeld = new Map(all.resources.map(({ uri }) => [uri, true]));
  for (const { uri } of shown.resources) isHeld.set(uri, false);
  const admitted = new Set(shown.resourceTemplates);
  const heldTemplates = all.resourceTemplates.filter((template) => !admitted.has(template));
  return (address) => {
    const bestFit = (templates: ResourceTemplate[]): number =>
      templates.reduce((best, { uriTemplate }) => Math.max(best, fitOf(uriTemplate, address)), -1);
    const heldFit = bestFit(heldTemplates);
    return isHeld.get(address) ?? (heldFit >= 0 && heldFit >= bestFit(shown.resourceTemplates));
  };
}

/** Clients refuse a whole list over one entry without a name. */
function named<T extends Resource | ResourceTemplate>(definition: T, address: string): T {
  return typeof definition.name === 'string' ? definition : { ...definition, name: address };
}
