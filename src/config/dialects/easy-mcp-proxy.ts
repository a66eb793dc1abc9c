import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../protocol/fault.ts';
import { isObject, type Json, type JsonObject } from '../../protocol/json.ts';
import type { SourceDocument } from '../document.ts';
import { checkConfig } from '../load.ts';
import { ConfigError, pathText } from '../problems.ts';
import { configSchema } from '../schema.ts';
import { DEFAULT_VIEW } from '../selection.ts';
import type { Converted } from './converted.ts';

const CHARACTERS_PER_TOKEN = 4;

/** Easy MCP Proxy's keys are Toolyard's. Its tools have no prefix, and it names Python code by module. */
export function convertEasyMcpProxy(document: SourceDocument, file: string, folder: string): Converted {
  const { value } = document;
  if (!isObject(value) || !('mcp_servers' in value)) {
    throw new Fault('invalid', `${file} has no mcp_servers, so it is not a configuration of Easy MCP Proxy.`);
  }
  const notes: string[] = [];
  for (const [, server] of entriesOf(value.mcp_servers)) server.prefix ??= '';
  const views = entriesOf(value.tool_views);
  // There, /mcp shows every server whatever the views are.
  if (isObject(value.tool_views) && views.length > 0) value.tool_views[DEFAULT_VIEW] ??= { include_all: true };
  for (const [name, view] of views) {
    convertHooks(view, folder);
    convertCustomTools(name, view, value, folder, notes);
  }
  convertCacheSizes(value);
  dropUnknownKeys(value, notes);
  const checked = checkConfig(value);
  if ('problems' in checked) throw new ConfigError(file, checked.problems.map(document.place));
  return { config: checked.value, secrets: {}, needs: [], notes };
}

function entriesOf(table: Json | undefined): [string, JsonObject][] {
  return Object.entries(isObject(table) ? table : {}).filter((entry): entry is [string, JsonObject] =>
    isObject(entry[1]),
  );
}

/** `app.hooks.before` is the function `before` of `app/hooks.py`. */
function pythonFunction(dotted: string, folder: string): { file: string; name: string } {
  const words = dotted.split('.');
  const name = words.pop() ?? '';
  const asPackage = join(folder, ...words, '__init__.py');
  return { file: existsSync(asPackage) ? asPackage : `${join(folder, ...words)}.py`, name };
}

/** A hook whose file is missing stays, and stops every call: it may be what guards the view. */
function convertHooks({ hooks }: JsonObject, folder: string): void {
  if (!isObject(hooks)) return;
  for (const [moment, dotted] of Object.entries(hooks)) {
    if (dotted === null) delete hooks[moment];
    if (typeof dotted !== 'string' || dotted.includes('#')) continue;
    const { file, name } = pythonFunction(dotted, folder);
    hooks[moment] = `${file}#${name}`;
  }
}

/** Each becomes a provider of one tool, which only its own views include. */
function convertCustomTools(name: string, view: JsonObject, root: JsonObject, folder: string, notes: string[]): void {
  const listed = Array.isArray(view.custom_tools) ? view.custom_tools : [];
  delete view.custom_tools;
  for (const entry of listed) {
    const dotted = String(isObject(entry) ? entry.module : entry);
    const { file } = pythonFunction(dotted, folder);
    if (!existsSync(file) || !isObject(root.mcp_servers)) {
      notes.push(`tool_views.${name}: the custom tool ${dotted} was left out, since there is no ${file}.`);
      continue;
    }
    const server = dotted.split('.').slice(0, -1).join('-');
    const isNew = root.mcp_servers[server] === undefined;
    root.mcp_servers[server] ??= { provider: { code_file: file }, prefix: '' };
    const includeAll = entriesOf(root.tool_views).filter(([, other]) => isNew && other.include_all === true);
    for (const [, other] of includeAll) other.exclude_servers = [...namesIn(other.exclude_servers), server];
    const excluded = namesIn(view.exclude_servers).filter((each) => each !== server);
    if (excluded.length > 0) view.exclude_servers = excluded;
    else delete view.exclude_servers;
    view.include_all_servers = [...new Set([...namesIn(view.include_all_servers), server])];
    if (isNew) notes.push(`tool_views.${name}: shows every custom tool of ${file}, as the server "${server}".`);
  }
}

const namesIn = (list: Json | undefined): Json[] => (Array.isArray(list) ? list : []);

function convertCacheSizes(value: Json | undefined): void {
  if (!isObject(value)) return;
  for (const [key, item] of entriesOf(value)) {
    const { min_size: size } = item;
    if (/^(output_cache|cache_outputs?)$/.test(key) && typeof size === 'number') {
      item.max_inline_tokens ??= Math.max(1, Math.ceil(size / CHARACTERS_PER_TOKEN));
      delete item.min_size;
    }
    convertCacheSizes(item);
  }
}

function dropUnknownKeys(root: JsonObject, notes: string[]): void {
  const issues = configSchema.safeParse(root).error?.issues ?? [];
  const inUnions = issues.flatMap((issue) =>
    issue.code === 'invalid_union'
      ? issue.errors.flat().map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] }))
      : issue,
  );
  for (const issue of inUnions) {
    if (issue.code !== 'unrecognized_keys') continue;
    const parent = issue.path.reduce<Json | undefined>(
      (at, step) => (at as JsonObject)[String(step)],
      root,
    ) as JsonObject;
    for (const key of issue.keys) delete parent[key];
    const lost = issue.keys.filter((key) => !key.startsWith('x-'));
    if (lost.length > 0) notes.push(`Not carried over from ${pathText(issue.path.map(String))}: ${lost.join(', ')}.`);
  }
}
