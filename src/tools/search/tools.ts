import { boundsOf } from '../../config/bounds.ts';
import { routeOrRefuse, UnknownTool } from '../../pipeline/resolve.ts';
import { Fault, messageOf } from '../../protocol/fault.ts';
import { isObject, type Json, type JsonObject, parseJson } from '../../protocol/json.ts';
import { firstChars } from '../../protocol/paged-text.ts';
import type { Payload } from '../../protocol/payload.ts';
import { jsonResult } from '../../protocol/result-value.ts';
import { riskOfCalling } from '../../views/risk.ts';
import { type Call, isWithheld, type Route } from '../../views/route.ts';
import type { View } from '../../views/view.ts';
import { signatureOf } from '../code/signature.ts';
import { pageChars } from '../output/pages.ts';
import { argumentsOf, callOn, objectSchema, ownRoute, READ_ONLY, scopedName, type ToolHost } from '../own-tool.ts';
import { type Finder, foundTool, originOf, type Scope, toolsIn } from './finder.ts';

interface SearchArguments {
  query?: string;
  limit?: number;
  offset?: number;
  include_schema?: boolean;
}

const LONGEST_SUMMARY = 300;
const LONGEST_SERVER_LIST = 600;

const toolName = { type: 'string', description: 'The "name" from a search.' };

const SEARCH_SCHEMA = objectSchema({
  query: { type: 'string', maxLength: 10_000, description: 'What you want to do. Leave it empty to list all.' },
  limit: { type: 'integer', minimum: 1, default: 10 },
  offset: { type: 'integer', minimum: 0, default: 0 },
  include_schema: { type: 'boolean', default: false },
});

/** The tools that stand for all those of a view, or of one server in it. */
export class SearchTools {
  readonly #host: ToolHost;
  readonly #finder: Finder;
  readonly #scope: Scope;
  readonly #isCodeMode: boolean;

  constructor(host: ToolHost, finder: Finder, scope: Scope) {
    this.#host = host;
    this.#finder = finder;
    this.#scope = scope;
    this.#isCodeMode = scope.view.config.exposure_mode === 'code';
  }

  searchRoute(): Route {
    const next = `Use ${this.#name('describe_tool')} for a tool's parameters, and then ${this.#name(this.#isCodeMode ? 'run_code' : 'call_tool')}.`;
    const description = `Finds tools for a task, best first. ${next} ${this.#subject()}`.trim();
    const tool = { name: this.#name('search_tools'), description, inputSchema: SEARCH_SCHEMA, annotations: READ_ONLY };
    return ownRoute(tool, (call) => this.#search(call), { isBounded: false });
  }

  describeRoute(): Route {
    const description = `Gives one tool's whole description, ${this.#isCodeMode ? 'TypeScript signature' : 'schemas'} and risk.`;
    const inputSchema = objectSchema({ tool_name: toolName }, ['tool_name']);
    const tool = { name: this.#name('describe_tool'), description, inputSchema, annotations: READ_ONLY };
    return ownRoute(tool, (call) => this.#describe(call));
  }

  /** Its result is bounded on the way of the tool that it calls, by that tool's settings. */
  callRoute(): Route {
    const risk = riskOfCalling(toolsIn(this.#scope));
    const args = { anyOf: [{ type: 'object' }, { type: 'string' }], description: "The tool's arguments." };
    const tool = {
      name: this.#name('call_tool'),
      description: `Calls a tool that ${this.#name('search_tools')} found.`,
      inputSchema: objectSchema({ tool_name: toolName, arguments: args }, ['tool_name']),
      annotations: { readOnlyHint: risk.isReadOnly },
    };
    return ownRoute(tool, (call) => this.#call(call), { isBounded: false, risk });
  }

  #name(verb: string): string {
    return scopedName(this.#scope.server ?? this.#scope.view.name, verb);
  }

  /** A model searches only when it knows what there is to find. */
  #subject(): string {
    const { view, server } = this.#scope;
    const sources = view.sources.filter((source) => (server ?? source.server.name) === source.server.name);
    const names = sources.map((source) => source.server.name).join(', ');
    const about = server === undefined ? '' : ` ${summaryOf(sources[0]?.config.description)}`;
    return names && `The tools come from: ${cut(names, LONGEST_SERVER_LIST)}.${about}`;
  }

  /** The scope as it is once the servers that are starting have had their short while. */
  async #current({ view, caller }: Call): Promise<Scope> {
    const wait = this.#host.whenListable(view.name);
    if (wait) await caller.cancellation.race(wait);
    return { view: this.#host.view(view.name), server: this.#scope.server };
  }

  /** A page that would not fit a context is made shorter, and its `limit` says so. */
  async #search(call: Call): Promise<Payload> {
    const { query = '', limit = 10, offset = 0, include_schema } = argumentsOf<SearchArguments>(call);
    const scope = await this.#current(call);
    const { routes, total } = await this.#finder.search(scope, query, offset + limit);
    const bounds = boundsOf(this.#host.config, undefined, {});
    let room = bounds ? Math.max(pageChars(bounds), SMALLEST_SEARCH_PAGE) : Infinity;
    const tools: JsonObject[] = [];
    for (const route of routes.slice(offset)) {
      const entry = { ...entryOf(route, scope.view), ...(include_schema && this.#parametersOf(route)) };
      room -= JSON.stringify(entry).length + 1;
      if (room < 0 && tools.length > 0) break;
      tools.push(entry);
    }
    const isShortened = tools.length < routes.length - offset;
    const page = { tools, total, offset, limit: isShortened ? tools.length : limit };
    return jsonResult({ ...page, note: absenceNote(scope) });
  }

  async #describe(call: Call): Promise<Payload> {
    const { tool_name } = argumentsOf<{ tool_name: string }>(call);
    const scope = await this.#current(call);
    const wanted = foundTool(tool_name, scope.server);
    const entry = wanted.find(scope.view);
    if (!entry || (isWithheld(entry) && !entry.isHeld)) return this.#unknown(call, tool_name);
    const route = routeOrRefuse(entry, wanted, scope.view);
    const { title, description = '', outputSchema, annotations } = route.tool;
    const risk = { level: route.risk.level, reasons: route.risk.reasons };
    const more = { title, description, ...this.#parametersOf(route), outputSchema, annotations, risk };
    return jsonResult({ ...entryOf(route, scope.view), ...more, requires_approval: route.needsApproval || undefined });
  }

  async #call(call: Call): Promise<Payload> {
    const name = String(call.arguments.tool_name);
    const args = objectIn(call.arguments.arguments, this.#host.limits.max_json_depth);
    try {
      return await callOn(this.#host, call, foundTool(name, this.#scope.server), args);
    } catch (error) {
      if (error instanceof UnknownTool) return this.#unknown(call, name);
      throw error;
    }
  }

  async #unknown(call: Call, name: string): Promise<Payload> {
    const scope = await this.#current(call);
    const shown = firstChars(name, 200);
    const error = `There is no tool named "${shown}". Take a name from did_you_mean, or use ${this.#name('search_tools')}.`;
    const did_you_mean = await this.#finder.suggest(scope, shown);
    return jsonResult({ error, did_you_mean, note: absenceNote(scope) }, { isError: true });
  }

  #parametersOf({ tool }: Route): JsonObject {
    return { inputSchema: tool.inputSchema, signature: this.#isCodeMode ? signatureOf(tool) : undefined };
  }
}

/** Ten entries always fit, however low the inline limit is set. */
const SMALLEST_SEARCH_PAGE = 8000;

function cut(text: string, most: number): string {
  return text.length <= most ? text : `${firstChars(text, most - 1)}…`;
}

function summaryOf(description = ''): string {
  return cut(
    firstChars(description, LONGEST_SUMMARY * 4)
      .replace(/\s+/g, ' ')
      .trim(),
    LONGEST_SUMMARY,
  );
}

function entryOf(route: Route, view: View): JsonObject {
  const { name, tool, original } = route;
  return {
    name,
    description: summaryOf(tool.description),
    server: originOf(route, view),
    original_name: original.name,
  };
}

function absenceNote({ view, server }: Scope): string | undefined {
  const absent = view.sources
    .map((source) => source.server)
    .filter(({ name, catalog }) => !catalog && (server ?? name) === name);
  const names = absent.map(({ name, state }) => `${name} (${state === 'failed' ? 'failed' : 'starting'})`).join(', ');
  return names ? `The tools of these servers are missing: ${cut(names, LONGEST_SERVER_LIST)}.` : undefined;
}

function objectIn(given: Json | undefined, maxDepth: number): JsonObject {
  let value: Json = given ?? {};
  try {
    if (typeof value === 'string') value = parseJson(value.trim() || '{}', maxDepth);
  } catch (error) {
    throw new Fault('invalid', `"arguments" is text, but not valid JSON: ${messageOf(error)}. Send an object.`);
  }
  if (isObject(value)) return value;
  throw new Fault('invalid', '"arguments" must be an object, or the JSON text of one.');
}
