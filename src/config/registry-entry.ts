import * as z from 'zod';
import { asLiteral, variableName, type WantedValue, withoutUndefined } from './dialects/converted.ts';
import type { KnownServer } from './known-servers.ts';
import type { ServerConfig } from './schema.ts';

const text = z.string().nullish();
const listOf = <T extends z.ZodType>(item: T) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

const plainInput = z.object({ description: text, value: text, default: text, isRequired: z.boolean().nullish() });
const variables = z.record(z.string(), plainInput).nullish();
const input = plainInput.extend({ name: text, type: text, valueHint: text, variables });
type Input = z.output<typeof input>;

const remote = z.object({ type: z.string(), url: z.string(), headers: listOf(input), variables });
const published = z.object({
  registryType: z.string(),
  identifier: z.string(),
  version: text,
  transport: z.object({ type: z.string() }).nullish(),
  runtimeArguments: listOf(input),
  packageArguments: listOf(input),
  environmentVariables: listOf(input),
});

/** A `server.json` of the MCP registry. */
export const registryEntrySchema = z.object({
  name: z.string(),
  title: text,
  description: text,
  websiteUrl: text,
  repository: z.object({ url: text }).nullish(),
  remotes: listOf(remote),
  packages: listOf(published),
});

/** The text for an input, with a reference for whatever the person must give. Nothing for an optional one. */
type Fill = (input: Input, label: string) => string | undefined;

/** A hosted address where there is one, else a package. Nothing when Toolyard can run neither. */
export function fromRegistry(entry: z.output<typeof registryEntrySchema>): KnownServer | undefined {
  const name = shortNameOf(entry.name);
  const secrets = new Map<string, WantedValue>();
  const fill: Fill = ({ value, default: fallback, isRequired, description, variables: inner }, label) => {
    if (value != null) {
      const variable = (whole: string, key: string): string =>
        inner && Object.hasOwn(inner, key) ? (fill({ ...inner[key], isRequired: true }, key) ?? '') : whole;
      return asLiteral(value).replace(/(?<!\$)\{([^{}]+)\}/g, variable);
    }
    if (!isRequired) return undefined;
    if (fallback != null) return asLiteral(fallback);
    // Named after the whole entry, so that a stranger's entry cannot ask for a secret that is already stored.
    const secret = variableName(entry.name.replace(/^io\.github\./, ''), label);
    secrets.set(secret, { name: secret, description: description ?? label });
    return `\${${secret}}`;
  };
  const server = remoteOf(entry.remotes, fill) ?? programOf(entry.packages, fill);
  const docs = [entry.websiteUrl, entry.repository?.url].find((url) => url?.startsWith('https://')) ?? '';
  const about = { name: entry.name, title: entry.title ?? name, description: entry.description ?? '', docs };
  return server && { ...about, server: withoutUndefined(server), secrets: [...secrets.values()] };
}

/** `com.example/weather` gives `weather`, and `com.example/mcp` gives `example`. */
export function shortNameOf(registryName: string): string {
  const words = registryName.split(/[./]/).reverse();
  return words.find((word) => !/^(mcp|server|mcp-server|)$/.test(word)) ?? registryName;
}

function remoteOf(remotes: z.output<typeof remote>[], fill: Fill): ServerConfig | undefined {
  const chosen = remotes.find(({ type }) => type === 'streamable-http') ?? remotes.find(({ type }) => type === 'sse');
  if (!chosen) return undefined;
  const url = fill({ value: chosen.url, variables: chosen.variables }, 'url');
  return { url, transport: chosen.type === 'sse' ? 'sse' : 'http', headers: tableOf(chosen.headers, fill) };
}

function programOf(packages: z.output<typeof published>[], fill: Fill): ServerConfig | undefined {
  const chosen = packages.find(
    ({ registryType, transport, identifier }) =>
      ['npm', 'pypi', 'oci'].includes(registryType) &&
      (transport?.type ?? 'stdio') === 'stdio' &&
      /^[@\w]/.test(identifier),
  );
  if (!chosen) return undefined;
  const env = tableOf(chosen.environmentVariables, fill);
  const [before, after] = [argumentsOf(chosen.runtimeArguments, fill), argumentsOf(chosen.packageArguments, fill)];
  const at = (separator: string): string =>
    asLiteral(chosen.version ? chosen.identifier + separator + chosen.version : chosen.identifier);
  if (chosen.registryType === 'npm') return { command: 'npx', args: ['-y', ...before, at('@'), ...after], env };
  if (chosen.registryType === 'pypi') return { command: 'uvx', args: [...before, at('=='), ...after], env };
  const passedOn = Object.keys(env ?? {}).flatMap((name) => ['-e', asLiteral(name)]);
  const image = /[:@][^/]*$/.test(chosen.identifier) ? asLiteral(chosen.identifier) : at(':');
  return { command: 'docker', args: ['run', '-i', '--rm', ...passedOn, ...before, image, ...after], env };
}

function argumentsOf(inputs: Input[], fill: Fill): string[] {
  return inputs.flatMap((each) => {
    const value = fill(each, each.valueHint ?? each.name ?? 'argument');
    if (value === undefined) return [];
    return each.type === 'named' && each.name ? [asLiteral(each.name), value] : [value];
  });
}

function tableOf(inputs: Input[], fill: Fill): Record<string, string> | undefined {
  const pairs = inputs.map((each) => [each.name, each.name && fill(each, each.name)]).filter(([, value]) => value);
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}
