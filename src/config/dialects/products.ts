import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../protocol/fault.ts';
import { own } from '../../protocol/json.ts';
import { didYouMean } from '../nearest.ts';
import { CLIENT_NAMES, CLIENTS, type ClientName, findClientFiles, type Host } from './clients.ts';

/** Other gateways, and where their files usually are for a command that runs in `folder`. */
const PRODUCTS = {
  'easy-mcp-proxy': {
    title: 'Easy MCP Proxy',
    places: ({ home }: Host, folder: string) => [
      join(home, '.config/mcp-proxy/config.yaml'),
      join(folder, 'config.yaml'),
    ],
  },
  mcpproxy: { title: 'mcpproxy', places: (_host: Host, folder: string) => [join(folder, 'tools'), folder] },
  'spring-ai-playground': {
    title: 'Spring AI Playground',
    places: ({ home }: Host, folder: string) =>
      [folder, join(folder, 'config'), join(folder, 'src/main/resources'), join(home, 'spring-ai-playground')].flatMap(
        (each) => [join(each, 'application.yaml'), join(each, 'application.yml')],
      ),
  },
};

export type SourceName = ClientName | keyof typeof PRODUCTS;
export const SOURCE_NAMES = [...CLIENT_NAMES, ...Object.keys(PRODUCTS)] as SourceName[];

/** Something to import. With `text`, nothing is read from this host, and `file` only says where it came from. */
export interface Source {
  from?: SourceName;
  file: string;
  text?: string;
}

const isClient = (name: SourceName): name is ClientName => name in CLIENTS;

export function titleOf(name: SourceName): string {
  return (isClient(name) ? CLIENTS[name] : PRODUCTS[name]).title;
}

const OTHER_SPELLINGS: Record<string, string> = { 'vs-code': 'vscode', gemini: 'gemini-cli', 'codex-cli': 'codex' };

/** The name that a person means by `typed`. */
export function chooseName<Name extends SourceName>(typed: string, names: Name[]): Name {
  const spelling = typed.toLowerCase().replace(/[\s_]/g, '-');
  const name = names.find((each) => each === (own(OTHER_SPELLINGS, spelling) ?? spelling));
  if (name) return name;
  throw new Fault('invalid', `"${typed}" is not one of ${names.join(', ')}.${didYouMean(spelling, names)}`);
}

/** The files of one client or product, or else of every client. */
export function findSources(from: SourceName | undefined, host: Host, folder: string): Source[] {
  if (from === undefined) return CLIENT_NAMES.flatMap((name) => findSources(name, host, folder));
  if (isClient(from)) return findClientFiles(from, host, folder).map((file) => ({ from, file }));
  const file = PRODUCTS[from].places(host, folder).find((each) => existsSync(each));
  return file === undefined ? [] : [{ from, file }];
}

export function usualPlace(from: SourceName, host: Host, folder: string): string {
  return (isClient(from) ? CLIENTS[from].userFiles(host) : PRODUCTS[from].places(host, folder))[0] ?? '';
}
