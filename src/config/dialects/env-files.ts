import { parseEnv } from 'node:util';
import { messageOf } from '../../protocol/fault.ts';
import { readText } from '../document.ts';
import type { ClientFile } from './client-file.ts';
import { asLiteral, mapStrings } from './converted.ts';

export async function readEnvFile(file: string): Promise<Record<string, string>> {
  return parseEnv((await readText(file)).replaceAll('\r\n', '\n')) as Record<string, string>;
}

/** Puts the variables of each `envFile` into its server's `env`, under those that are there. */
export async function inlineEnvFiles({ config, envFiles, notes }: ClientFile): Promise<void> {
  for (const [name, server] of Object.entries(config.mcp_servers ?? {})) {
    const file = envFiles.get(name);
    if (file === undefined) continue;
    try {
      server.env = { ...mapStrings(await readEnvFile(file), asLiteral), ...server.env };
    } catch (error) {
      notes.push(`${name}: its envFile was not carried over. ${messageOf(error)}`);
    }
  }
}
