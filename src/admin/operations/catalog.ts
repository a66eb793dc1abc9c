import * as z from 'zod';
import { KNOWN_SERVERS, type KnownServer, knownServer } from '../../config/known-servers.ts';
import { didYouMean } from '../../config/nearest.ts';
import { Fault } from '../../protocol/fault.ts';
import { operation } from '../operation.ts';

/** An entry of the catalog, or of the registry when the name has that form: `com.example/weather`. */
export async function catalogEntry(name: string, environment: NodeJS.ProcessEnv): Promise<KnownServer> {
  if (name.includes('/')) return (await import('../mcp-registry.ts')).registryServer(name, environment);
  const known = knownServer(name);
  if (known) return known;
  const names = KNOWN_SERVERS.map((each) => each.name);
  const hint = didYouMean(name, names) || ' To see it, run: toolyard catalog';
  throw new Fault('invalid', `The catalog has no "${name}", and no command or URL was given.${hint}`);
}

export const catalogOperations = {
  'catalog.list': operation({
    summary: 'Lists the well-known servers that can be added by name.',
    right: 'admin',
    readOnly: true,
    forModels: true,
    input: z.strictObject({ query: z.string().default('').describe('Words that an entry must hold.') }),
    async run({ query }) {
      const words = query.toLowerCase().split(/\s+/);
      return KNOWN_SERVERS.filter(({ name, title, description }) =>
        words.every((word) => `${name} ${title} ${description}`.toLowerCase().includes(word)),
      );
    },
  }),

  'catalog.search': operation({
    summary: 'Searches the official MCP registry by name, which sends the query there. Anyone may publish in it.',
    right: 'operator',
    readOnly: true,
    forModels: true,
    input: z.strictObject({
      query: z.string().max(200),
      limit: z.int().min(1).max(100).default(20),
      cursor: z.string().optional().describe('The `next_cursor` of the page before.'),
    }),
    run: async (query, { settings }) =>
      (await import('../mcp-registry.ts')).searchRegistry(query, settings.environment),
  }),
};
