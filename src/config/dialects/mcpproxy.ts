import { existsSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Fault, messageOf } from '../../protocol/fault.ts';
import { isObject, type JsonObject } from '../../protocol/json.ts';
import { readDocument, readText } from '../document.ts';
import { checkConfig } from '../load.ts';
import { exposedName } from '../names.ts';
import { ConfigError } from '../problems.ts';
import type { ServerConfig } from '../schema.ts';
import type { Converted } from './converted.ts';
import { carryDotEnv } from './dot-env.ts';
import { absolutePath } from './paths.ts';

const LONGEST_PREFIX = 32;
const BUILT_IN = "mcpproxy's own file tools (mcpproxy__listfiles, getfile and deletefile) are not carried over.";

/** Takes mcpproxy's folder, its `tools` folder, or one provider file. */
export async function readMcpproxy(path: string): Promise<Converted> {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
  const folder = isFolder ? ([join(path, 'tools')].find((each) => existsSync(each)) ?? path) : dirname(path);
  const files = isFolder ? await providerFilesIn(folder) : [path];
  const servers = new Map<string, ServerConfig>();
  const failures: string[] = [];
  for (const file of files) {
    try {
      servers.set(...convertProviderFile(await readText(file), file));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      failures.push(messageOf(error));
    }
  }
  if (servers.size === 0)
    throw new Fault('invalid', failures.join('\n') || `${folder} holds no provider files (*.yaml).`);
  const notes = [...failures.map((failure) => `Left out: ${failure}`), BUILT_IN];
  const converted = { config: { mcp_servers: Object.fromEntries(servers) }, secrets: {}, needs: [], notes };
  await carryDotEnv(converted, [join(folder, '.env'), join(dirname(folder), '.env')]);
  return converted;
}

async function providerFilesIn(folder: string): Promise<string[]> {
  const names = (await readdir(folder)).filter((name) => /^[^.].*\.ya?ml$/i.test(name));
  return names.sort().map((name) => join(folder, name));
}

export function convertProviderFile(text: string, file: string): [string, ServerConfig] {
  const document = readDocument(text, file);
  if (!isObject(document.value)) throw new Fault('invalid', `${file} is not a provider file.`);
  const name = basename(file).replace(/\.ya?ml$/i, '');
  const provider = withAbsoluteFiles(document.value, dirname(file));
  const server = { provider, ...namesOf(`${name.replace(/[^\w-]/g, '-')}__`, provider) };
  const checked = checkConfig({ mcp_servers: { [name]: server } });
  if ('value' in checked) return [name, server as ServerConfig];
  const inFile = checked.problems.map((problem) => ({ ...problem, path: problem.path.slice(3) }));
  throw new ConfigError(file, inFile.map(document.place));
}

/** A long name would be shortened behind a prefix, so it is spelt out. */
function namesOf(prefix: string, { tools }: JsonObject): ServerConfig {
  const declared = (Array.isArray(tools) ? tools : []).filter(isObject).map(({ name }) => String(name));
  const fitting = prefix.slice(0, LONGEST_PREFIX);
  const long = declared.filter(
    (tool) => exposedName(fitting, tool) !== prefix + tool && /^[\w-]{1,64}$/.test(prefix + tool),
  );
  if (long.length === 0) return { prefix: fitting };
  return {
    prefix: fitting,
    tools: Object.fromEntries(long.map((tool) => [tool, { name: prefix + tool }])),
    other_tools: 'shown',
  };
}

export function withAbsoluteFiles(provider: JsonObject, folder: string): JsonObject {
  const anchor = (table: unknown, key: string): void => {
    if (!isObject(table) || typeof table[key] !== 'string' || table[key].includes('\n')) return;
    // mcpproxy runs in the folder above its provider files.
    const places = [folder, dirname(folder)].map((each) => absolutePath(table[key] as string, each));
    table[key] = places.find((each) => existsSync(each)) ?? places[0];
  };
  anchor(provider, 'code_file');
  anchor(provider.sandbox, 'folder');
  anchor(provider.rest, 'openapi');
  anchor(isObject(provider.rest) ? provider.rest.auth : undefined, 'token_file');
  return provider;
}
