import type { WantedValue } from './dialects/converted.ts';
import type { ServerConfig } from './schema.ts';

/** A server that can be added by name. */
export interface KnownServer {
  name: string;
  title: string;
  description: string;
  /** Its makers' instructions. */
  docs: string;
  server: ServerConfig;
  /** The variables that `server` refers to, which are kept as secrets. */
  secrets: WantedValue[];
  /** What the person must add to its command line, such as a folder. */
  argument?: string;
}

const npx = (...args: string[]): ServerConfig => ({ command: 'npx', args: ['-y', ...args] });
const uvx = (...args: string[]): ServerConfig => ({ command: 'uvx', args });
const reference = (folder: string): string => `https://github.com/modelcontextprotocol/servers/tree/main/src/${folder}`;

const open = (server: ServerConfig) => ({ server, secrets: [] });
const withVariable = (server: ServerConfig, name: string, description: string) => ({
  server: { ...server, env: { [name]: `\${${name}}` } },
  secrets: [{ name, description }],
});
const withBearer = (url: string, name: string, description: string) => ({
  server: { url, headers: { Authorization: `Bearer \${${name}}` } },
  secrets: [{ name, description }],
});

export const KNOWN_SERVERS: KnownServer[] = [
  {
    name: 'brave-search',
    title: 'Brave Search',
    description: 'Web, news, image and local search.',
    docs: 'https://github.com/brave/brave-search-mcp-server',
    ...withVariable(npx('@brave/brave-search-mcp-server', '--transport', 'stdio'), 'BRAVE_API_KEY', 'A Brave API key'),
  },
  {
    name: 'chrome-devtools',
    title: 'Chrome DevTools',
    description: 'Drives and inspects Chrome: console, network and performance traces.',
    docs: 'https://github.com/ChromeDevTools/chrome-devtools-mcp',
    ...open(npx('chrome-devtools-mcp@latest', '--no-usage-statistics')),
  },
  {
    name: 'cloudflare-docs',
    title: 'Cloudflare Docs',
    description: "Searches Cloudflare's documentation.",
    docs: 'https://github.com/cloudflare/mcp-server-cloudflare',
    ...open({ url: 'https://docs.mcp.cloudflare.com/mcp' }),
  },
  {
    name: 'context7',
    title: 'Context7',
    description: 'Current documentation and examples for libraries.',
    docs: 'https://github.com/upstash/context7',
    ...withBearer('https://mcp.context7.com/mcp', 'CONTEXT7_API_KEY', 'A key from context7.com/dashboard'),
  },
  {
    name: 'deepwiki',
    title: 'DeepWiki',
    description: 'Explains public GitHub repositories, and answers questions about them.',
    docs: 'https://docs.devin.ai/work-with-devin/deepwiki-mcp',
    ...open({ url: 'https://mcp.deepwiki.com/mcp' }),
  },
  {
    name: 'everything',
    title: 'MCP Everything',
    description: 'The reference server that uses every feature of MCP, for trying things out.',
    docs: reference('everything'),
    ...open(npx('@modelcontextprotocol/server-everything')),
  },
  {
    name: 'exa',
    title: 'Exa',
    description: 'Searches the web and reads pages.',
    docs: 'https://github.com/exa-labs/exa-mcp-server',
    ...open({ url: 'https://mcp.exa.ai/mcp' }),
  },
  {
    name: 'fetch',
    title: 'Fetch',
    description: 'Reads a web page as Markdown.',
    docs: reference('fetch'),
    ...open(uvx('mcp-server-fetch')),
  },
  {
    name: 'filesystem',
    title: 'Filesystem',
    description: 'Reads and writes files in the folders that you name.',
    docs: reference('filesystem'),
    argument: 'The folder that it may use',
    ...open(npx('@modelcontextprotocol/server-filesystem')),
  },
  {
    name: 'firecrawl',
    title: 'Firecrawl',
    description: 'Scrapes and crawls web sites.',
    docs: 'https://github.com/firecrawl/firecrawl-mcp-server',
    ...withVariable(npx('firecrawl-mcp'), 'FIRECRAWL_API_KEY', 'A Firecrawl API key'),
  },
  {
    name: 'git',
    title: 'Git',
    description: 'Reads and changes a local Git repository.',
    docs: reference('git'),
    argument: "The repository's folder",
    ...open(uvx('mcp-server-git', '--repository')),
  },
  {
    name: 'github',
    title: 'GitHub',
    description: 'Repositories, issues, pull requests and workflows.',
    docs: 'https://github.com/github/github-mcp-server',
    ...withBearer('https://api.githubcopilot.com/mcp/', 'GITHUB_TOKEN', 'A GitHub personal access token'),
  },
  {
    name: 'hugging-face',
    title: 'Hugging Face',
    description: 'Finds models, data sets and Spaces on the Hub.',
    docs: 'https://github.com/huggingface/hf-mcp-server',
    ...withBearer('https://huggingface.co/mcp', 'HF_TOKEN', 'A Hugging Face access token'),
  },
  {
    name: 'memory',
    title: 'Memory',
    description: 'A knowledge graph that lasts across conversations.',
    docs: reference('memory'),
    ...open(npx('@modelcontextprotocol/server-memory')),
  },
  {
    name: 'microsoft-learn',
    title: 'Microsoft Learn',
    description: "Searches Microsoft's documentation and code samples.",
    docs: 'https://github.com/MicrosoftDocs/mcp',
    ...open({ url: 'https://learn.microsoft.com/api/mcp' }),
  },
  {
    name: 'neon',
    title: 'Neon',
    description: 'Manages hosted PostgreSQL projects and branches.',
    docs: 'https://github.com/neondatabase/mcp-server-neon',
    ...open({ url: 'https://mcp.neon.tech/mcp', oauth: true }),
  },
  {
    name: 'notion',
    title: 'Notion',
    description: 'Reads and edits pages and databases.',
    docs: 'https://github.com/makenotion/notion-mcp-server',
    ...withVariable(npx('@notionhq/notion-mcp-server'), 'NOTION_TOKEN', "A Notion integration's token"),
  },
  {
    name: 'playwright',
    title: 'Playwright',
    description: "Drives a browser through its pages' accessibility trees.",
    docs: 'https://github.com/microsoft/playwright-mcp',
    ...open(npx('@playwright/mcp@latest')),
  },
  {
    name: 'sequential-thinking',
    title: 'Sequential Thinking',
    description: 'A scratchpad for working through a problem in steps.',
    docs: reference('sequentialthinking'),
    ...open(npx('@modelcontextprotocol/server-sequential-thinking')),
  },
  {
    name: 'supabase',
    title: 'Supabase',
    description: 'Manages Supabase projects and queries their databases.',
    docs: 'https://github.com/supabase-community/supabase-mcp',
    ...open({ url: 'https://mcp.supabase.com/mcp', oauth: true }),
  },
  {
    name: 'tavily',
    title: 'Tavily',
    description: 'Searches the web and extracts pages.',
    docs: 'https://github.com/tavily-ai/tavily-mcp',
    ...withBearer('https://mcp.tavily.com/mcp', 'TAVILY_API_KEY', 'A Tavily API key'),
  },
  {
    name: 'time',
    title: 'Time',
    description: 'Tells the time, and converts it between zones.',
    docs: reference('time'),
    ...open(uvx('mcp-server-time')),
  },
];

/** Letters and digits alone, so that `MCP-Everything` and `mcp everything` are one name. */
export function looseName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}

export function knownServer(name: string): KnownServer | undefined {
  return KNOWN_SERVERS.find((known) => [known.name, known.title].map(looseName).includes(looseName(name)));
}
