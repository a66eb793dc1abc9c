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

function intl(kind: string, locale: string | null, options: object | null, method: string, value: number): unknown {
  const settings = [locale ?? 'en-US', options ?? {}] as const;
  const format = kind === 'NumberFormat' ? new Intl.NumberFormat(...settings) : new Intl.DateTimeFormat(...settings);
  if (method === 'resolvedOptions') return format.resolvedOptions();
  return method === 'format' ? format.format(value) : format.formatToParts(value);
}

const bytesOf = (numbers: number[]): Buffer => Buffer.from(Array.isArray(numbers) ? numbers : []);

/** Pure functions that the worker computes for sandboxed code. They take and return JSON, and reach nothing. */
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
  toUtf8: (text: string) => [...Buffer.from(String(text))],
  fromUtf8: (bytes: number[]) => bytesOf(bytes).toString(),
  toBase64: (bytes: number[]) => bytesOf(bytes).toString('base64'),
  digest: (algorithm: string, bytes: number[]) => [...hash(algorithm.replace('-', ''), bytesOf(bytes), 'buffer')],
  intlValues: (key: 'timeZone') => Intl.supportedValuesOf(key),
};
