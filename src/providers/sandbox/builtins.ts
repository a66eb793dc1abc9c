import { hash, randomUUID } from 'node:crypto';

const URL_PARTS = ['protocol', 'username', 'password', 'hostname', 'port', 'pathname', 'search', 'hash'] as const;

type UrlParts = Record<(typeof URL_PARTS)[number] | 'origin' | 'host' | 'original', string>;

function formatUrl(parts: UrlParts, query: string): string {
  const url = new URL(parts.original);
  const isQueryChanged = String(url.searchParams) !== query;
  for (const part of URL_PARTS) if (url[part] !== parts[part]) url[part] = parts[part];
  if (isQueryChanged) url.search = query;
  return url.href;
}

interface Format {
  resolvedOptions(): object;
  format(value: number): string;
  formatToParts(value: number): object[];
}

function intl(kind: string, locale: string | null, options: object | null, method: string, value: number): unknown {
  const settings = [locale ?? 'en-US', options ?? {}] as const;
  const format: Format =
    kind === 'NumberFormat' ? new Intl.NumberFormat(...settings) : new Intl.DateTimeFormat(...settings);
  if (method === 'resolvedOptions') return format.resolvedOptions();
  return method === 'format' ? format.format(value) : format.formatToParts(value);
}

/** Pure functions that the worker computes for sandboxed code. They take and return JSON or bytes, and reach nothing. */
export const BUILTINS: Record<string, (...args: never[]) => unknown> = {
  formatUrl,
  intl,
  atob,
  btoa,
  randomUUID: () => randomUUID(),
  parseUrl(address: string, base: string | null) {
    const url = new URL(address, base ?? undefined);
    const parts = [...URL_PARTS, 'origin', 'host'] as const;
    return { ...Object.fromEntries(parts.map((part) => [part, url[part]])), original: url.href };
  },
  parseQuery: (query: string) => [...new URLSearchParams(query)],
  formatQuery: (pairs: [string, string][]) => String(new URLSearchParams(pairs)),
  toBytes: (text: string, encoding: 'utf8' | 'base64') => Buffer.from(String(text), encoding),
  toText: (bytes: Buffer, label: string) => new TextDecoder(label).decode(bytes),
  toBase64: (bytes: Buffer) => bytes.toString('base64'),
  digest: (bytes: Buffer, algorithm: string) => hash(algorithm.replace('-', ''), bytes, 'buffer'),
  intlValues: (key: 'timeZone') => Intl.supportedValuesOf(key),
};
