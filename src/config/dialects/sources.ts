import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Fault } from '../../protocol/fault.ts';
import { isObject, own } from '../../protocol/json.ts';
import { readText, type SourceDocument } from '../document.ts';
import { parseConfig } from '../load.ts';
import { ConfigError } from '../problems.ts';
import type { Config } from '../schema.ts';
import { convertClientFile, isClientFile, readClientDocument } from './client-file.ts';
import { CLIENTS, type ClientName } from './clients.ts';
import type { Converted } from './converted.ts';
import { carryDotEnv } from './dot-env.ts';
import { convertEasyMcpProxy } from './easy-mcp-proxy.ts';
import { inlineEnvFiles } from './env-files.ts';
import { convertProviderFile, readMcpproxy, withAbsoluteFiles } from './mcpproxy.ts';
import { absolutePath, withAbsolutePaths } from './paths.ts';
import type { Source, SourceName } from './products.ts';
import { convertSpring } from './spring-ai-playground.ts';

export interface Imported extends Converted {
  /** Absent for a plain `mcpServers` file, and for Toolyard's own. */
  from: SourceName | undefined;
}

/** Reads a client's or a product's file for a stored workspace, which has the servers named in `existing`. */
export async function readSource(source: Source, existing: string[]): Promise<Imported> {
  const file = resolve(source.file);
  const imported = await convert({ ...source, file }, existing);
  const servers = Object.entries(imported.config.mcp_servers ?? {});
  const anchored = servers.map(([name, server]) => [name, withAbsolutePaths(server, dirname(file))]);
  return { ...imported, config: { ...imported.config, mcp_servers: Object.fromEntries(anchored) } };
}

async function convert({ from, file, text: given }: Source, existing: string[]): Promise<Imported> {
  const folder = dirname(file);
  const isFolder = given === undefined && statSync(file, { throwIfNoEntry: false })?.isDirectory() === true;
  if (given === undefined && (from === 'mcpproxy' || (isFolder && !from))) {
    return { ...(await readMcpproxy(file)), from: 'mcpproxy' };
  }
  const text = given?.replace(/^\uFEFF/, '') ?? (await readText(file));
  const withDotEnv = async (converted: Converted, whose: SourceName | undefined): Promise<Imported> => {
    if (given === undefined) await carryDotEnv(converted, [join(folder, '.env')]);
    return { ...converted, from: whose };
  };
  if (from === 'spring-ai-playground' || (!from && /^spring[.:]/m.test(text))) {
    return withDotEnv(convertSpring(text, file, existing), 'spring-ai-playground');
  }
  if (from === 'mcpproxy') {
    const [name, server] = convertProviderFile(text, file);
    return { config: { mcp_servers: { [name]: server } }, secrets: {}, needs: [], notes: [], from };
  }
  const document = readClientDocument(text, file, from === 'codex');
  if (from === 'easy-mcp-proxy') return withDotEnv(convertEasyMcpProxy(document, file, folder), from);
  if (from !== undefined || isClientFile(document.value, file))
    return convertClient(document, file, from, given === undefined);
  const { value } = document;
  if (isObject(value) && !('mcp_servers' in value || 'tool_views' in value || 'providers_dir' in value)) {
    if (isObject(value.mcp) && 'servers' in value.mcp)
      return convertClient(document, file, 'vscode', given === undefined);
    throw new Fault(
      'invalid',
      `${file} has no servers: it has none of mcpServers, servers, context_servers and mcp_servers.`,
    );
  }
  return withDotEnv(
    { config: anchorOwn(parseConfig(text, file), folder), secrets: {}, needs: [], notes: [] },
    undefined,
  );
}

async function convertClient(
  document: SourceDocument,
  file: string,
  from: ClientName | undefined,
  isOnThisHost: boolean,
): Promise<Imported> {
  if (document.value !== null && !isObject(document.value)) {
    throw new Fault('invalid', `${file} is not a file of ${own(CLIENTS, from ?? '')?.title ?? 'a client'}.`);
  }
  const converted = convertClientFile(document, file, from);
  const { config, problems, envFiles, notes, client } = converted;
  if (problems.length > 0 && Object.keys(config.mcp_servers ?? {}).length === 0) throw new ConfigError(file, problems);
  notes.push(...problems.map(({ line, message }) => `Left out, at line ${line}: ${message}`));
  if (isOnThisHost) await inlineEnvFiles(converted);
  else notes.push(...[...envFiles.keys()].map((name) => `${name}: its envFile was not carried over.`));
  return { ...converted, from: client };
}

/** Toolyard's own file, whose paths counted from its folder. */
function anchorOwn(config: Config, folder: string): Config {
  if (config.providers_dir !== undefined) config.providers_dir = absolutePath(config.providers_dir, folder);
  for (const { provider } of Object.values(config.mcp_servers ?? {})) if (provider) withAbsoluteFiles(provider, folder);
  for (const { hooks } of Object.values(config.tool_views ?? {})) {
    if (hooks?.pre_call) hooks.pre_call = absolutePath(hooks.pre_call, folder);
    if (hooks?.post_call) hooks.post_call = absolutePath(hooks.post_call, folder);
  }
  return config;
}
