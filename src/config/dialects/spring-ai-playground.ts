import { parseAllDocuments } from 'yaml';
import * as z from 'zod';
import { Fault } from '../../protocol/fault.ts';
import { isObject, type Json, type JsonObject } from '../../protocol/json.ts';
import { readDocument } from '../document.ts';
import { knownServer, looseName } from '../known-servers.ts';
import { ConfigError, checkShape } from '../problems.ts';
import { type Config, configSchema, type ServerConfig, type ToolConfig } from '../schema.ts';
import { DEFAULT_VIEW } from '../selection.ts';
import { type Converted, mapStrings, withoutUndefined } from './converted.ts';

const text = z.coerce.string();
const flag = z.union([z.boolean(), z.stringbool()]);
const connections = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.looseObject({ connections: z.record(z.string(), z.looseObject(shape)).optional() }).optional();
const optional = <Shape extends z.ZodRawShape>(shape: Shape) => z.looseObject(shape).partial().optional();

const composedTool = z.looseObject({
  server: z.string(),
  tool: z.string(),
  alias: text.optional(),
  description: text.optional(),
  hitl: flag.optional(),
});

const playground = z.looseObject({
  'built-in-mcp-server': optional({ name: text, description: text, 'exposure-mode': text }),
  'mcp-server': optional({ 'composed-tools-max-risk': text, 'composed-tools': z.array(composedTool) }),
});

const client = z.looseObject({
  stdio: connections({
    command: z.string(),
    args: z.array(text).optional(),
    env: z.record(z.string(), text).optional(),
  }),
  sse: connections({ url: z.string(), 'sse-endpoint': text.default('/sse') }),
  'streamable-http': connections({ url: z.string(), endpoint: text.default('/mcp') }),
});

const settings = z.object({
  spring: z.object({ ai: z.object({ playground: playground.default({}), mcp: optional({ client }) }) }),
});

/** Spring AI Playground's `application.yaml`. Its tools may be those of servers that `existing` names. */
export function convertSpring(source: string, file: string, existing: string[]): Converted {
  const notes: string[] = [];
  const { ai } = readSettings(source, file, notes).spring;
  const { 'built-in-mcp-server': builtIn = {}, 'mcp-server': composed = {}, ...others } = ai.playground;
  const { name, description, 'exposure-mode': mode, ...moreOfBuiltIn } = builtIn;
  const { 'composed-tools-max-risk': risk, 'composed-tools': tools = [], ...moreOfComposed } = composed;
  const moreOfTools = tools.flatMap(({ server, tool, alias, description, hitl, ...more }) => Object.keys(more));
  const lost = [...Object.keys({ ...others, ...moreOfBuiltIn, ...moreOfComposed }), ...new Set(moreOfTools)];
  if (lost.length > 0) notes.push(`Not carried over from spring.ai.playground: ${lost.join(', ')}.`);

  const servers = serversOf(ai.mcp?.client ?? {}, notes);
  const chosen = new Map<string, Map<string, ToolConfig>>();
  for (const entry of tools) {
    const server = findServer(entry.server, existing, servers);
    if (server === undefined) {
      const remedy = `Add it with "toolyard add ${entry.server} ...", and import again with --overwrite`;
      notes.push(
        `${entry.server}.${entry.tool} was left out, since the file does not say how to reach its server. ${remedy}.`,
      );
      continue;
    }
    const table = chosen.get(server) ?? new Map<string, ToolConfig>();
    chosen.set(server, table.set(entry.tool, toolOf(entry, table.get(entry.tool))));
  }
  const view = withoutUndefined({
    expose: mode?.toLowerCase().replaceAll('_', '-'),
    max_risk: risk?.toUpperCase(),
    tools: Object.fromEntries([...chosen].map(([server, table]) => [server, Object.fromEntries(table)])),
  });
  const hasView = tools.length > 0 || mode !== undefined || risk !== undefined;
  const config = withoutUndefined({
    gateway: name || description ? withoutUndefined({ name, description }) : undefined,
    mcp_servers: Object.fromEntries(servers),
    tool_views: hasView ? { [DEFAULT_VIEW]: tools.length > 0 ? view : { ...view, include_all: true } } : undefined,
  });
  const checked = checkShape<Config>(configSchema, config);
  if ('problems' in checked)
    throw new Fault('invalid', checked.problems.map((each) => `${file}: ${each.message}`).join('\n'));
  return { config: checked.value, secrets: {}, needs: [], notes };
}

/** A tool that is listed again is one more name for it. */
function toolOf(
  { alias, description, hitl }: z.output<typeof composedTool>,
  first: ToolConfig | undefined,
): ToolConfig {
  const require_approval = hitl || first?.require_approval || undefined;
  if (!first)
    return withoutUndefined({ name: alias || undefined, description: description || undefined, require_approval });
  const aliases = alias ? [...(first.aliases ?? []), withoutUndefined({ name: alias, description })] : first.aliases;
  return withoutUndefined({ ...first, aliases, require_approval });
}

/** The playground comes with connections that its file does not spell out. The catalog knows the common ones. */
function findServer(name: string, existing: string[], servers: Map<string, ServerConfig>): string | undefined {
  const all = [...servers.keys(), ...existing];
  const found = all.find((each) => each === name) ?? all.find((each) => looseName(each) === looseName(name));
  const known = knownServer(name);
  if (found !== undefined || !known || known.argument) return found;
  servers.set(name, known.server);
  return name;
}

function serversOf(given: Partial<z.output<typeof client>>, notes: string[]): Map<string, ServerConfig> {
  const { stdio, sse, 'streamable-http': http } = given;
  const servers = new Map<string, ServerConfig>();
  const address = (url: string, path: string): string => url.replace(/\/$/, '') + path.replace(/^\/?/, '/');
  for (const [name, { command, args, env }] of Object.entries(stdio?.connections ?? {})) {
    servers.set(name, withoutUndefined({ command, args, env }));
  }
  for (const [name, each] of Object.entries(sse?.connections ?? {})) {
    servers.set(name, { url: address(each.url, each['sse-endpoint']), transport: 'sse' });
  }
  for (const [name, each] of Object.entries(http?.connections ?? {})) {
    servers.set(name, { url: address(each.url, each.endpoint), transport: 'http' });
  }
  const separate = stdio?.['servers-configuration'];
  if (separate) notes.push(`The servers in ${separate} were not read. Import that file first.`);
  return servers;
}

function readSettings(source: string, file: string, notes: string[]): z.output<typeof settings> {
  const merged: JsonObject = {};
  for (const { range } of parseAllDocuments(source)) {
    const linesBefore = source.slice(0, range[0]).replace(/[^\n]/g, '');
    const document = nested(readDocument(linesBefore + source.slice(range[0], range[2]), file).value as Json, {});
    const profile = /"on-profile":"([^"]*)"/.exec(JSON.stringify(document))?.[1];
    if (profile === undefined) nested(document, merged);
    else notes.push(`The settings of the profile "${profile}" were not carried over.`);
  }
  const spring = isObject(merged.spring) && isObject(merged.spring.ai) ? merged.spring.ai : {};
  if (!spring.playground && !spring.mcp)
    throw new Fault('invalid', `${file} has no settings under spring.ai.playground.`);
  const checked = checkShape(
    settings,
    mapStrings(merged, (each) => each.replace(/\$\{(\w+):(?!-)/g, '$${$1:-')),
  );
  if ('value' in checked) return checked.value;
  throw new ConfigError(
    file,
    checked.problems.map((problem) => ({ ...problem, line: 1, column: 1 })),
  );
}

/** Under these, keys are names and not properties. */
const NAMED_BY_USERS = new Set(['connections', 'env']);

/** Spring takes `a.b: 1` for `a: {b: 1}`, and `maxRisk` and `max_risk` for `max-risk`. */
function nested(value: Json | undefined, into: JsonObject, parent = ''): JsonObject {
  for (const [key, item] of Object.entries(isObject(value) ? value : {})) {
    const kebab = key.replace(/([a-z])(?=[A-Z])|_/g, '$1-').toLowerCase();
    const [step = '', ...deeper] = NAMED_BY_USERS.has(parent) ? [key] : kebab.split('.');
    const inner = deeper.length > 0 ? { [key.slice(key.indexOf('.') + 1)]: item } : item;
    if (step === '__proto__' || inner === null) continue;
    const present = Object.hasOwn(into, step) ? into[step] : undefined;
    if (Array.isArray(inner)) into[step] = inner.map((each) => (isObject(each) ? nested(each, {}) : each));
    else into[step] = isObject(inner) ? nested(inner, isObject(present) ? present : {}, step) : inner;
  }
  return into;
}
