import { isObject, type JsonObject, own } from '../protocol/json.ts';
import type { Config } from './schema.ts';

/** One server, view or other top-level key that differs between two configurations. */
export interface Change {
  kind: 'added' | 'removed' | 'changed' | 'reordered';
  /** A top-level key, then the name of the server or view. */
  path: [string] | [string, string];
}

const NOUNS: Record<string, string> = { mcp_servers: 'server', tool_views: 'view' };
const MOST_NAMED = 4;

export function changesBetween(before: Config, after: Config): Change[] {
  const [old, next] = [before as JsonObject, after as JsonObject];
  return keysOf(old, next).flatMap((key): Change[] => {
    if (!own(NOUNS, key)) return changeOf(old[key], next[key], [key]);
    const [oldTable, table] = [tableOf(old[key]), tableOf(next[key])];
    const changes = keysOf(oldTable, table).flatMap((name) =>
      changeOf(own(oldTable, name), own(table, name), [key, name]),
    );
    const isReordered = changes.length === 0 && Object.keys(oldTable).join() !== Object.keys(table).join();
    return isReordered ? [{ kind: 'reordered', path: [key] }] : changes;
  });
}

/** Such as `added server wiki, changed view default`. */
export function summaryOf(changes: Change[]): string {
  const phrases = changes
    .slice(0, MOST_NAMED)
    .map(({ kind, path: [key, name] }) => (name === undefined ? `${kind} ${key}` : `${kind} ${NOUNS[key]} ${name}`));
  if (changes.length > MOST_NAMED) phrases.push(`and ${changes.length - MOST_NAMED} more`);
  return phrases.join(', ') || 'no change';
}

/** Only the changed parts of a configuration, so that showing a diff costs what the change does. */
export function changedParts(config: Config, changes: Change[]): JsonObject {
  const changed = new Set(changes.map(({ path }) => JSON.stringify(path)));
  const parts = Object.entries(config as JsonObject).flatMap(([key, value]) => {
    if (changed.has(JSON.stringify([key]))) return [[key, own(NOUNS, key) ? Object.keys(tableOf(value)) : value]];
    const entries = Object.entries(tableOf(value)).filter(([name]) => changed.has(JSON.stringify([key, name])));
    return entries.length > 0 ? [[key, Object.fromEntries(entries)]] : [];
  });
  return Object.fromEntries(parts);
}

function changeOf(before: unknown, after: unknown, path: Change['path']): Change[] {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  return [{ kind: before === undefined ? 'added' : after === undefined ? 'removed' : 'changed', path }];
}

const tableOf = (value: unknown): JsonObject => (isObject(value) ? value : {});
const keysOf = (a: JsonObject, b: JsonObject): string[] => [...new Set([...Object.keys(b), ...Object.keys(a)])];
