import { isObject, type Json, type JsonObject, own } from '../protocol/json.ts';
import { Payload } from '../protocol/payload.ts';
import type { Caller } from '../upstream/caller.ts';

const LARGEST_PARSED = 256 * 1024;
const RESULT_KEYS = new Set(['content', 'structuredContent', 'isError', '_meta']);

/** The text fields that each kind of content block must have. */
const BLOCK_FIELDS: Record<string, string[]> = {
  text: ['text'],
  image: ['data', 'mimeType'],
  audio: ['data', 'mimeType'],
  resource_link: ['uri', 'name'],
};

/**
 * What a handler returned, as a result. A string is text, an MCP result stays one, and any other value is JSON.
 * A program gets a number, a boolean or null as structured content too, since to it the text "false" would be true.
 */
export function resultOf(value: Json | undefined, audience?: Caller['audience']): Payload {
  if (isToolResult(value)) return Payload.of(value);
  const text = typeof value === 'string' ? value : JSON.stringify(value ?? null);
  const isStructured =
    isObject(value) || (audience === 'program' && typeof value !== 'string' && !Array.isArray(value));
  return Payload.of({
    content: [{ type: 'text', text }],
    structuredContent: isStructured ? (value ?? null) : undefined,
  });
}

/** The same for the `value` in a handler's answer. A large array or object of data is passed on without being parsed. */
export function resultOfAnswer(answer: Payload, audience: Caller['audience']): Payload {
  const json = answer.bytes.length > LARGEST_PARSED ? answer.bytesOf('value') : undefined;
  const first = json?.toString('latin1', 0, 1);
  const isData = json && (first === '[' || (first === '{' && !Payload.fromBytes(json).kindOf('content')));
  if (!isData) return resultOf(answer.value.value, audience);
  const content = Buffer.from(`{"content":[{"type":"text","text":${JSON.stringify(json.toString())}}]`);
  const structured = first === '{' ? [Buffer.from(',"structuredContent":'), json] : [];
  const bytes = Buffer.concat([content, ...structured, Buffer.from('}')]);
  return Payload.fromBytes(bytes, undefined, 0, answer.mayHaveOptionalEscapes);
}

/** Strict, so that data with a `content` of its own is still data. */
function isToolResult(value: Json | undefined): value is JsonObject {
  if (!isObject(value) || !Array.isArray(value.content) || !value.content.every(isContentBlock)) return false;
  const keys = Object.keys(value);
  return keys.every((key) => RESULT_KEYS.has(key)) && (value.content.length > 0 || keys.length > 1);
}

function isContentBlock(block: Json): boolean {
  if (!isObject(block)) return false;
  if (block.type === 'resource') return isObject(block.resource) && typeof block.resource.uri === 'string';
  return own(BLOCK_FIELDS, String(block.type))?.every((field) => typeof block[field] === 'string') ?? false;
}
