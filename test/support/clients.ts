import { Client, type ClientOptions, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { BIN, KEY, type Yard } from './yard.ts';

export const ERAS = ['legacy', 'modern'] as const;
export type Era = (typeof ERAS)[number];

interface Options extends ClientOptions {
  era?: Era;
  key?: string;
  /** Sets handlers before the client connects. */
  prepare?: (client: Client) => void;
}

function newClient({ era = 'legacy', key: _key, prepare, ...options }: Options) {
  const negotiation = era === 'modern' ? { versionNegotiation: { mode: { pin: '2026-07-28' } } } : {};
  const client = new Client({ name: 'test-client', version: '1.0.0' }, { ...negotiation, ...options });
  prepare?.(client);
  onTestFinished(() => client.close());
  return client;
}

/** The official client over Streamable HTTP. It is closed when the test ends. */
export async function connect(url: string, options: Options = {}) {
  const client = newClient(options);
  const requestInit = { headers: { authorization: `Bearer ${options.key ?? KEY}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  return client;
}

/** The official client on a `toolyard stdio` of its own. */
export async function connectStdio(yard: Yard, args: string[] = [], options: Options = {}) {
  const client = newClient(options);
  const launch = { command: process.execPath, args: [BIN, 'stdio', ...yard.workspaceArgs, ...args] };
  await client.connect(new StdioClientTransport({ ...launch, env: yard.env, stderr: 'ignore' }));
  return client;
}

/** Leaves out the four readers of cached output, which every view lists. */
export function withoutReaders(tools) {
  return tools.filter(({ name }) => !name.endsWith('_cached_output'));
}

export async function toolNames(client) {
  return withoutReaders((await client.listTools()).tools).map((tool) => tool.name);
}

/** The text blocks of a result, joined. */
export function textOf(result) {
  return result.content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n');
}

export async function callText(client, name: string, args = {}) {
  return textOf(await client.callTool({ name, arguments: args }));
}
