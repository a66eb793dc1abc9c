import { statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, parse, resolve } from 'node:path';
import { codeOf, messageOf } from '../protocol/fault.ts';
import { type JsonObject, own } from '../protocol/json.ts';
import { readDocument, readText } from './document.ts';
import type { Path } from './problems.ts';
import type { Provider } from './provider.ts';
import { checkProvider, parseProvider } from './provider-rules.ts';
import type { Config, ServerConfig } from './schema.ts';

/** Source text, and where a person would find it. */
export interface Code {
  text: string;
  file: string;
  /** The line of `file` on which the text starts. */
  line: number;
}

/** A provider with all that its files said at one moment, so that it can start again after they are broken. */
export interface LoadedProvider {
  /** Empty when there is a problem. */
  provider: Provider;
  /** Its file in the providers folder. An inline provider has none. */
  file?: string;
  /** Where its relative paths count from. */
  folder: string;
  code?: Code;
  /** Changes when its OpenAPI file does. */
  stamp?: string;
  /** Why it cannot start. */
  problem?: string;
  warnings: string[];
}

/** Where a configuration is. A stored one has no file. */
export interface Whereabouts {
  file: string | null;
  folder: string;
}

export interface LoadedServers {
  /** `mcp_servers` and then the providers folder. Each provider's entry has `loaded`. */
  servers: Record<string, ServerConfig>;
  /** The stamp of each file and folder, from just before it was read. */
  stamps: Map<string, string>;
  warnings: string[];
}

/** Changes whenever the file is saved, replaced, made or removed. */
export function stampOf(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'absent';
  } catch (error) {
    return String(codeOf(error));
  }
}

export function resolvePath(folder: string, path: string): string {
  return resolve(folder, path.replace(/^~(?=[\\/]|$)/, homedir));
}

/** Reads every provider's files. It never fails: a broken provider is one with a `problem`. */
export async function loadServers(config: Config, where: Whereabouts): Promise<LoadedServers> {
  const stamps = new Map<string, string>();
  const warnings: string[] = [];
  const servers = new Map<string, ServerConfig>(Object.entries(config.mcp_servers ?? {}));
  for (const [name, server] of servers) {
    if (server.provider)
      servers.set(name, { ...server, loaded: await loadInline(name, server.provider, where, stamps) });
  }
  const folder = config.providers_dir === undefined ? undefined : resolvePath(where.folder, config.providers_dir);
  for (const file of folder ? await providerFiles(folder, stamps, warnings) : []) {
    const { name } = parse(file);
    const owner = own(config.mcp_servers, name) ? 'mcp_servers' : 'another file';
    if (servers.has(name)) warnings.push(`${file} is not used: ${owner} has the name "${name}" already`);
    else if (file !== where.file) servers.set(name, await loadFile(file, stamps));
  }
  return { servers: Object.fromEntries(servers), stamps, warnings };
}

async function providerFiles(folder: string, stamps: Map<string, string>, warnings: string[]): Promise<string[]> {
  stamps.set(folder, stampOf(folder));
  const names = await readdir(folder).catch((error) => {
    const cause = codeOf(error) === 'ENOENT' ? 'there is no such folder yet' : messageOf(error);
    warnings.push(`Cannot read providers_dir ${folder}: ${cause}`);
    return [];
  });
  // Editors and macOS leave hidden files beside the real ones.
  const files = names.filter((name) => /^[^.#~].*\.ya?ml$/i.test(name));
  return files.sort().map((name) => join(folder, name));
}

async function loadFile(file: string, stamps: Map<string, string>): Promise<ServerConfig> {
  stamps.set(file, stampOf(file));
  try {
    return await loadProviderText(await readText(file), file, stamps);
  } catch (error) {
    const problem = messageOf(error);
    return { provider: {}, loaded: { provider: {}, file, folder: dirname(file), problem, warnings: [] } };
  }
}

async function loadProviderText(text: string, file: string, stamps: Map<string, string>): Promise<ServerConfig> {
  const { content, provider, warnings } = parseProvider(text, file);
  const placed = warnings.map(({ line, column, message }) => `${file}:${line}:${column}  ${message}`);
  const code = provider.code ? { text: provider.code, file, line: firstLineOf(text, file, ['code']) } : undefined;
  const loaded = { provider, file, folder: dirname(file), code, warnings: placed };
  return { provider: content, loaded: await withOtherFiles(loaded, stamps) };
}

export async function loadInline(
  name: string,
  content: JsonObject,
  where: Whereabouts,
  stamps = new Map<string, string>(),
): Promise<LoadedProvider> {
  const { provider, problems, warnings } = checkProvider(content);
  const loaded = { provider, folder: where.folder, warnings: warnings.map(({ message }) => message) };
  if (problems.length > 0) return { ...loaded, provider: {}, problem: problems.map((each) => each.message).join(' ') };
  const code = provider.code ? await placeInline(name, provider.code, where) : undefined;
  return withOtherFiles({ ...loaded, code }, stamps);
}

/** Lines count in the configuration file when there is one, and otherwise in the code alone. */
async function placeInline(name: string, text: string, { file, folder }: Whereabouts): Promise<Code> {
  const alone = { text, file: join(folder, `<${name.replace(/[\\/]/g, '_')}>`), line: 1 };
  if (!file) return alone;
  return readText(file)
    .then((source) => ({ text, file, line: firstLineOf(source, file, ['mcp_servers', name, 'provider', 'code']) }))
    .catch(() => alone);
}

function firstLineOf(source: string, file: string, path: Path): number {
  const { line } = readDocument(source, file).place({ path, message: '' });
  const isBlock = /:\s+[|>][\d+-]*\s*(#.*)?$/.test(source.split(/\r?\n/)[line - 1] ?? '');
  return isBlock ? line + 1 : line;
}

async function withOtherFiles(loaded: LoadedProvider, stamps: Map<string, string>): Promise<LoadedProvider> {
  const { code_file, rest } = loaded.provider;
  const path = code_file ?? rest?.openapi;
  if (!path || /^https?:\/\/|\$\{/i.test(path)) return loaded;
  const file = resolvePath(loaded.folder, path);
  stamps.set(file, stampOf(file));
  if (!code_file) return { ...loaded, stamp: stamps.get(file) };
  return readText(file).then(
    (text) => ({ ...loaded, code: { text, file, line: 1 } }),
    (error) => ({ ...loaded, problem: messageOf(error) }),
  );
}
