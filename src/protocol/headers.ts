import type { JsonObject } from './json.ts';

const ENCODED = /^=\?base64\?(.*)\?=$/;
const PLAIN = /^([!-~]([ -~]*[!-~])?)?$/;

const NAME_FIELDS = new Map([
  ['tools/call', 'name'],
  ['prompts/get', 'name'],
  ['resources/read', 'uri'],
]);

/** The value that a modern request mirrors into `Mcp-Name`. */
export function mirroredName(method: string, params: JsonObject): string | undefined {
  const field = NAME_FIELDS.get(method);
  const name = field && params[field];
  return typeof name === 'string' ? name : undefined;
}

export function encodeHeaderValue(value: string): string {
  return PLAIN.test(value) && !ENCODED.test(value) ? value : `=?base64?${Buffer.from(value).toString('base64')}?=`;
}

export function decodeHeaderValue(header: string): string {
  const encoded = ENCODED.exec(header)?.[1];
  return encoded === undefined ? header : Buffer.from(encoded, 'base64').toString();
}
