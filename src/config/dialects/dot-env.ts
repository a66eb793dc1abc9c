import { existsSync } from 'node:fs';
import { own } from '../../protocol/json.ts';
import { credentialsInPair } from '../../safety/credentials.ts';
import { needsOf } from '../needs.ts';
import { type Converted, mapStrings } from './converted.ts';
import { readEnvFile } from './env-files.ts';

const PLAIN_REFERENCE = /(?<!\$)\$\{([A-Za-z_]\w*)(?::-[^}]*)?\}/g;
const HARMLESS = /^([^}]{1,7}|\d+|(~|\.{0,2}|[A-Za-z]:)[\\/][^}]*|https?:\/\/[^}?@]+)$/;

/**
 * A stored workspace reads no `.env`, so the variables that the configuration uses come along as secrets. A path or
 * an address becomes the reference's fallback instead, since a secret is masked in every result.
 */
export async function carryDotEnv(converted: Converted, candidates: string[]): Promise<void> {
  const file = candidates.find((each) => existsSync(each));
  if (file === undefined) return;
  const variables = await readEnvFile(file);
  const inlined = new Set<string>();
  const inline = (whole: string, name: string): string => {
    const value = own(variables, name);
    if (!value || !HARMLESS.test(value) || credentialsInPair(name, value).length > 0) return whole;
    inlined.add(name);
    return `\${${name}:-${value}}`;
  };
  for (const server of Object.values(converted.config.mcp_servers ?? {})) {
    if (!server.provider)
      Object.assign(
        server,
        mapStrings(server, (text) => text.replace(PLAIN_REFERENCE, inline)),
      );
  }
  const needs = Object.values(converted.config.mcp_servers ?? {}).flatMap(needsOf);
  const used = new Set(needs.map(({ name }) => name));
  const unused: string[] = [];
  for (const [name, value] of Object.entries(variables)) {
    if (inlined.has(name) || value === '') continue;
    if (used.has(name) && !name.startsWith('TOOLYARD_')) converted.secrets[name] = value;
    else unused.push(name);
  }
  if (unused.length > 0)
    converted.notes.push(`${file}: not carried over, since nothing names them: ${unused.join(', ')}.`);
}
