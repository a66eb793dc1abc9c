import { isObject } from '../protocol/json.ts';
import { readDocument, readText } from './document.ts';
import { ConfigError, checkShape, type Problem } from './problems.ts';
import { checkRules } from './rules.ts';
import { type Config, configSchema } from './schema.ts';

export async function loadConfig(file: string): Promise<Config> {
  return parseConfig(await readText(file), file);
}

/** Reads a configuration's text. Throws a `ConfigError` that lists every problem with its line. */
export function parseConfig(text: string, file: string): Config {
  const document = readDocument(text, file);
  const checked = checkConfig(withoutAnchorKeys(document.value ?? {}));
  if ('value' in checked) return checked.value;
  const placed = checked.problems.map(document.place).sort((a, b) => a.line - b.line || a.column - b.column);
  throw new ConfigError(file, placed);
}

export function checkConfig(value: unknown): { value: Config } | { problems: Problem[] } {
  const checked = checkShape(configSchema, value);
  if ('problems' in checked) return checked;
  const problems = checkRules(checked.value);
  return problems.length > 0 ? { problems } : checked;
}

/** A top-level key that starts with `x-` is a place to define anchors, as in Compose files. */
function withoutAnchorKeys(value: unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([key]) => !key.startsWith('x-')));
}
