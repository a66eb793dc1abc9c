import { isObject } from '../protocol/json.ts';
import { type ClientFile, convertClientFile, isClientFile, readClientDocument } from './dialects/client-file.ts';
import { inlineEnvFiles } from './dialects/env-files.ts';
import { readText } from './document.ts';
import { ConfigError, checkShape, type Problem } from './problems.ts';
import { checkRules } from './rules.ts';
import { type Config, configSchema } from './schema.ts';

export async function loadConfig(file: string): Promise<Config> {
  return (await loadConfigWithNotes(file)).config;
}

/** The notes say what of a client's file is not served. */
export async function loadConfigWithNotes(file: string): Promise<{ config: Config; notes: string[] }> {
  const read = readConfig(await readText(file), file);
  if ('envFiles' in read) await inlineEnvFiles(read);
  return { config: read.config, notes: read.notes };
}

type Revive = <T>(value: T) => T;

/**
 * Reads a configuration's text, and no file that it names. Throws a `ConfigError` that lists every problem.
 * `revive` sees the value before it is checked.
 */
export function parseConfig(text: string, file: string, revive?: Revive): Config {
  return readConfig(text, file, revive).config;
}

function readConfig(text: string, file: string, revive?: Revive): ClientFile | { config: Config; notes: string[] } {
  const document = readClientDocument(text, file);
  if (revive) document.value = revive(document.value);
  if (isClientFile(document.value, file)) {
    const converted = convertClientFile(document, file);
    if (converted.problems.length > 0) throw new ConfigError(file, converted.problems);
    return converted;
  }
  const checked = checkConfig(withoutAnchorKeys(document.value ?? {}));
  if ('value' in checked) return { config: checked.value, notes: [] };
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
