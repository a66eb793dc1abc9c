import type { JsonObject } from './json.ts';

const ENCODED = /^=\?base64\?(.*)\?=$/;
const PLAIN = /^([!-~]([ -~]*[!-~])?)?$/;

const NAME_FIELDS = new Map([
  ['tools/call', 'name'],
  ['prompts/get', 'name'],
  ['resources/read', 'uri'],
  ['tasks/get', 'taskId'],
  ['tasks/update', 'taskId'],
  ['tasks/cancel', 'taskId'],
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

/** Nothing for a value that is not written as the specification says. */
export function decodeHeaderValue(header: string): string | undefined {
  const encoded = ENCODED.exec(header)?.[1];
  if (encoded === undefined) return /[^\t -~]/.test(header) ? undefined : header;
  const bytes = Buffer.from(encoded, 'base64');
  return bytes.toString('base64') === encoded ? bytes.toString() : undefined;
}
