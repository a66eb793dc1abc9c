import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { isObject, type JsonObject } from '../../protocol/json.ts';

/** The folders in which programs keep their settings for this user. */
export interface Host {
  home: string;
  /** Where desktop applications do. */
  applications: string;
  /** Where programs that follow XDG on every platform do. */
  xdg: string;
  environment: NodeJS.ProcessEnv;
}

export function hostOf(environment: NodeJS.ProcessEnv, platform = process.platform): Host {
  const home = (platform === 'win32' ? environment.USERPROFILE : environment.HOME) || homedir();
  const xdg = environment.XDG_CONFIG_HOME || join(home, '.config');
  const roaming = environment.APPDATA || join(home, 'AppData', 'Roaming');
  if (platform === 'win32') return { home, applications: roaming, xdg: roaming, environment };
  const applications = platform === 'darwin' ? join(home, 'Library', 'Application Support') : xdg;
  return { home, applications, xdg, environment };
}

/** An MCP client: where its file is, and how its dialect differs from the rest. */
export interface Client {
  title: string;
  /** The key that holds its servers. */
  root: 'mcpServers' | 'servers' | 'context_servers' | 'mcp_servers';
  /** This user's file. Where there are several places, the first is the usual one. */
  userFiles(host: Host): string[];
  /** The file in a project's folder. */
  projectFile?: string;
  /** How many of its `timeout` make a second. */
  timeoutUnits?: number;
  /** Whether a `url` without a `type` is the old SSE transport. */
  isUrlSse?: boolean;
  /** How it spells a variable, besides `${env:NAME}`. */
  expands?: '${NAME}' | '$NAME';
  /** What it wants in an entry for a program, besides `command` and `args`. */
  commandEntry?: JsonObject;
  /** Its entry for a Streamable HTTP server. Absent when its file takes programs only. */
  urlEntry?(url: string, headers: Record<string, string> | undefined): JsonObject;
}

const CLINE_SETTINGS = join('globalStorage', 'saoudrizwan.claude-dev', 'settings', 'cline_mcp_settings.json');
const editorFiles = ({ applications }: Host, editors: string[], file: string): string[] =>
  editors.map((editor) => join(applications, editor, 'User', file));
const VS_CODES = ['Code', 'Code - Insiders', 'VSCodium'];

const clients = {
  'claude-desktop': {
    title: 'Claude Desktop',
    root: 'mcpServers',
    userFiles: ({ applications }) => [join(applications, 'Claude', 'claude_desktop_config.json')],
  },
  'claude-code': {
    title: 'Claude Code',
    root: 'mcpServers',
    userFiles: ({ home, environment }) => [join(environment.CLAUDE_CONFIG_DIR || home, '.claude.json')],
    projectFile: '.mcp.json',
    timeoutUnits: 1000,
    expands: '${NAME}',
    commandEntry: { type: 'stdio' },
    urlEntry: (url, headers) => ({ type: 'http', url, headers }),
  },
  cursor: {
    title: 'Cursor',
    root: 'mcpServers',
    userFiles: ({ home }) => [join(home, '.cursor', 'mcp.json')],
    projectFile: join('.cursor', 'mcp.json'),
    urlEntry: (url, headers) => ({ url, headers }),
  },
  vscode: {
    title: 'VS Code',
    root: 'servers',
    userFiles: (host) => editorFiles(host, VS_CODES, 'mcp.json'),
    projectFile: join('.vscode', 'mcp.json'),
    commandEntry: { type: 'stdio' },
    urlEntry: (url, headers) => ({ type: 'http', url, headers }),
  },
  windsurf: {
    title: 'Windsurf',
    root: 'mcpServers',
    userFiles: ({ home }) => [join(home, '.codeium', 'windsurf', 'mcp_config.json')],
    urlEntry: (serverUrl, headers) => ({ serverUrl, headers }),
  },
  codex: {
    title: 'Codex',
    root: 'mcp_servers',
    userFiles: ({ home, environment }) => [join(environment.CODEX_HOME || join(home, '.codex'), 'config.toml')],
    projectFile: join('.codex', 'config.toml'),
    urlEntry: (url, http_headers) => ({ url, http_headers }),
  },
  'gemini-cli': {
    title: 'Gemini CLI',
    root: 'mcpServers',
    userFiles: ({ home }) => [join(home, '.gemini', 'settings.json')],
    projectFile: join('.gemini', 'settings.json'),
    timeoutUnits: 1000,
    isUrlSse: true,
    expands: '$NAME',
    urlEntry: (httpUrl, headers) => ({ httpUrl, headers }),
  },
  zed: {
    title: 'Zed',
    root: 'context_servers',
    userFiles: ({ xdg }) => [join(xdg, 'zed', 'settings.json')],
    projectFile: join('.zed', 'settings.json'),
    urlEntry: (url, headers) => ({ url, headers }),
  },
  cline: {
    title: 'Cline',
    root: 'mcpServers',
    userFiles: (host) => [
      ...editorFiles(host, [...VS_CODES, 'Cursor', 'Windsurf'], CLINE_SETTINGS),
      join(host.home, '.cline', 'data', 'settings', 'cline_mcp_settings.json'),
    ],
    timeoutUnits: 1,
    isUrlSse: true,
    urlEntry: (url, headers) => ({ type: 'streamableHttp', url, headers }),
  },
} satisfies Record<string, Client>;

export type ClientName = keyof typeof clients;
export const CLIENTS: Record<ClientName, Client> = clients;
export const CLIENT_NAMES = Object.keys(CLIENTS) as ClientName[];

/** The client's files that exist, for this user and for the project in `folder`. */
export function findClientFiles(name: ClientName, host: Host, folder: string): string[] {
  const { userFiles, projectFile } = CLIENTS[name];
  const places = [...userFiles(host), ...(projectFile ? [join(folder, projectFile)] : [])];
  return [...new Set(places)].filter((file) => existsSync(file));
}

const CLIENT_OF_FILE: [RegExp, ClientName][] = [
  [/\/claude_desktop_config\.json$/, 'claude-desktop'],
  [/\/\.(mcp|claude)\.json$/, 'claude-code'],
  [/^\.cursor\//, 'cursor'],
  [/\/mcp_config\.json$/, 'windsurf'],
  [/^\.gemini\//, 'gemini-cli'],
  [/\/cline_mcp_settings\.json$/, 'cline'],
];

/** Not `autoApprove`: it is pasted into every client's file, and would make SSE of each untyped URL there. */
const CLIENT_OF_KEY: [string[], ClientName][] = [
  [['httpUrl', 'includeTools', 'excludeTools', 'trust'], 'gemini-cli'],
  [['serverUrl'], 'windsurf'],
  [['transportType'], 'cline'],
  [['envFile'], 'cursor'],
];

/** Whose file this is, by its name or else by its keys. A plain `mcpServers` file could be anyone's. */
export function detectClient(file: string, content: JsonObject): ClientName | undefined {
  if (/\.toml$/i.test(file)) return 'codex';
  if (content.mcpServers === undefined) {
    if (content.context_servers !== undefined) return 'zed';
    if (content.servers !== undefined || (isObject(content.mcp) && content.mcp.servers !== undefined)) return 'vscode';
  }
  const tail = `${basename(dirname(file))}/${basename(file)}`;
  const named = CLIENT_OF_FILE.find(([pattern]) => pattern.test(tail));
  if (named) return named[1];
  if (isObject(content.projects)) return 'claude-code';
  const entries = Object.values(isObject(content.mcpServers) ? content.mcpServers : {}).filter(isObject);
  if (entries.some(({ type }) => type === 'streamableHttp')) return 'cline';
  return CLIENT_OF_KEY.find(([keys]) => entries.some((entry) => keys.some((key) => key in entry)))?.[1];
}
