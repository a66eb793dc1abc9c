import { isObject } from '../../protocol/json.ts';
import type { Config } from '../schema.ts';

/** A value that only the person has, such as one that VS Code would ask for. */
export interface WantedValue {
  name: string;
  description: string;
}

/** Another program's file, in Toolyard's terms. */
export interface Converted {
  config: Config;
  /** Values that came with it, by the name that `config` refers to them by. */
  secrets: Record<string, string>;
  needs: WantedValue[];
  /** What was not carried over, or not exactly: a sentence each. */
  notes: string[];
}

/** Joins words into a name that `${NAME}` can refer to. */
export function variableName(...words: string[]): string {
  const name = words
    .join('_')
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toUpperCase()
    .replace(/[^A-Z\d]+/g, '_')
    .replace(/^_|_$/g, '')
    .slice(0, 80);
  return /^(\d|TOOLYARD_|$)/.test(name) ? `MCP_${name}` : name;
}

/** It starts with the server's name, so that it cannot stand in for another server's `${API_KEY}`. */
export function ownVariableName(server: string, label: string): string {
  const own = variableName(label);
  return own.startsWith(`${variableName(server)}_`) ? own : variableName(server, own);
}

/** Changes every string in a value, and no key. */
export function mapStrings<T>(value: T, change: (text: string) => string): T {
  if (typeof value === 'string') return change(value) as T;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change)) as T;
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, change)])) as T;
}

export function withoutUndefined<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}

/** A text that stays as it is when references are expanded. */
export function asLiteral(text: string): string {
  return text.split('${').join('$${');
}
