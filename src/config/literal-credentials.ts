import { isObject, type Json } from '../protocol/json.ts';
import { credentialsInArguments, credentialsInPair } from '../safety/credentials.ts';
import { expandReferences } from './references.ts';

/** Prose, code, schemas, and the names of variables. */
const HOLDS_NO_VALUES = new Set(['description', 'documentation', 'code', 'input_schema', 'secrets', 'env_keys']);
/** Tables whose keys the user chooses, so that none of them is one of the above. */
const NAMED_BY_USER = new Set(['mcp_servers', 'tool_views', 'env', 'headers', 'args', 'parameters', 'tools']);
const COMMAND_LINES = new Set(['command', 'build_commands', 'setup_commands']);
const STANDS_FOR_A_VALUE = /\$\{|\{(inputs|steps)\.|\[masked/;

/** The credentials that are written out in a configuration, or in any part of one. */
export function literalCredentials(config: unknown): Set<string> {
  const found = [...credentialsIn(config as Json, '', '')];
  return new Set(found.filter((credential) => !STANDS_FOR_A_VALUE.test(credential)));
}

function* credentialsIn(value: Json | undefined, key: string, parent: string): Iterable<string> {
  if (HOLDS_NO_VALUES.has(key) && !NAMED_BY_USER.has(parent)) return;
  if (typeof value === 'string') {
    const text = withFallbacks(value);
    yield* credentialsInPair(key === 'default' ? parent : key, text);
    if (COMMAND_LINES.has(key)) yield* credentialsInCommandLine(text);
  } else if (Array.isArray(value)) {
    const texts = value.flatMap((item) => (typeof item === 'string' ? withFallbacks(item) : []));
    if (key === 'args') yield* [...credentialsInArguments(texts), ...texts.flatMap(credentialsInCommandLine)];
    else for (const item of value) yield* credentialsIn(item, isObject(item) ? '' : key, parent);
  } else if (isObject(value)) {
    for (const [name, item] of Object.entries(value)) yield* credentialsIn(item, name, key);
  }
}

function credentialsInCommandLine(line: string): string[] {
  const words = line.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  return words.length < 2 ? [] : credentialsInArguments(words.map((word) => word.replace(/["']/g, '')));
}

/** The fallback of a reference is written out like any other value. */
function withFallbacks(text: string): string {
  return expandReferences(text, ({ name, fallback }) => fallback || `\${${name}}`);
}
