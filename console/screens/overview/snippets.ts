import { BASE } from '../../api/client.ts';
import { pretty } from '../../lib/json.ts';

export function endpointOf(view: string): string {
  return view === 'default' ? `${BASE}mcp` : `${BASE}view/${view}/mcp`;
}

export interface Connection {
  view: string;
  url: string;
  headers: { Authorization: string };
  /** The file that rules the workspace, if one does. */
  file: string | null;
}

interface Client {
  title: string;
  /** Where the snippet goes. */
  place: string;
  /** Its name for `toolyard install`. */
  installs?: string;
  needsNoKey?: boolean;
  snippet(connection: Connection): string;
}

const under = (root: string, entry: object): string => pretty({ [root]: { toolyard: entry } });

export const CLIENTS: Client[] = [
  {
    title: 'Claude Code',
    installs: 'claude-code',
    place: 'Run this in a terminal.',
    snippet: ({ url, headers }) =>
      `claude mcp add --transport http toolyard \\\n  ${url} \\\n  --header "Authorization: ${headers.Authorization}"`,
  },
  {
    title: 'Claude Desktop',
    installs: 'claude-desktop',
    place: "Add this to claude_desktop_config.json, on the gateway's machine.",
    needsNoKey: true,
    snippet: ({ view, file }) =>
      under('mcpServers', {
        command: 'toolyard',
        args: ['stdio', '--view', view, ...(file ? ['--config', file] : [])],
      }),
  },
  {
    title: 'Cursor',
    installs: 'cursor',
    place: 'Add this to ~/.cursor/mcp.json.',
    snippet: ({ url, headers }) => under('mcpServers', { url, headers }),
  },
  {
    title: 'VS Code',
    installs: 'vscode',
    place: 'Add this to .vscode/mcp.json.',
    snippet: ({ url, headers }) => under('servers', { type: 'http', url, headers }),
  },
  {
    title: 'Codex',
    installs: 'codex',
    place: 'Add this to ~/.codex/config.toml.',
    snippet: ({ url, headers }) =>
      `[mcp_servers.toolyard]\nurl = "${url}"\nhttp_headers = { Authorization = "${headers.Authorization}" }`,
  },
  {
    title: 'Gemini CLI',
    installs: 'gemini-cli',
    place: 'Add this to ~/.gemini/settings.json.',
    snippet: ({ url, headers }) => under('mcpServers', { httpUrl: url, headers }),
  },
  {
    title: 'Windsurf',
    installs: 'windsurf',
    place: 'Add this to ~/.codeium/windsurf/mcp_config.json.',
    snippet: ({ url, headers }) => under('mcpServers', { serverUrl: url, headers }),
  },
  {
    title: 'Zed',
    installs: 'zed',
    place: 'Add this to ~/.config/zed/settings.json.',
    snippet: ({ url, headers }) => under('context_servers', { url, headers }),
  },
  {
    title: 'Cline',
    installs: 'cline',
    place: 'Add this to cline_mcp_settings.json.',
    snippet: ({ url, headers }) => under('mcpServers', { type: 'streamableHttp', url, headers }),
  },
  {
    title: 'ChatGPT or Claude connector',
    place:
      'Add a connector with this address, then sign in when it asks. It must be able to reach the gateway over HTTPS.',
    needsNoKey: true,
    snippet: ({ url }) => url,
  },
  {
    title: 'curl (REST)',
    place: 'Lists the tools for a program without MCP.',
    snippet: ({ view, headers }) =>
      `curl "${BASE}v1/tools?view=${view}" \\\n  -H "Authorization: ${headers.Authorization}"`,
  },
];
