import { isUtf8 } from 'node:buffer';
import { ErrorCode, RpcError } from './errors.ts';
import { ExactNumber, isObject, type Json, type JsonObject, numberOf, parseJson, parseOutlined } from './json.ts';
import { JsonError, type Member, type Outline, outline } from './outline.ts';
import { Payload } from './payload.ts';

export type Id = string | number | ExactNumber;

export interface Request {
  kind: 'request';
  id: Id;
  method: string;
  params: JsonObject;
}

export interface Notification {
  kind: 'notification';
  method: string;
  params: JsonObject;
}

export type Response = { kind: 'result'; id: Id; result: Payload } | { kind: 'error'; id: Id | null; error: RpcError };

/** Something that is not JSON-RPC. It carries the id to answer, when one could be told. */
export interface Invalid {
  kind: 'invalid';
  id: Id | null;
  error: RpcError;
}

export type Message = Request | Notification | Response | Invalid;

const SHORT_ID_DIGITS = 15;

export function isId(value: unknown): value is Id {
  return typeof value === 'string' || typeof value === 'number' || value instanceof ExactNumber;
}

/** Reads one message or one batch. A result stays as the bytes that it came in. */
export function decode(bytes: Buffer, maxDepth: number): Message | Message[] {
  let shape: Outline;
  try {
    shape = outline(bytes, maxDepth, 2);
  } catch (error) {
    if (error instanceof JsonError) return invalid(guessId(bytes), error.message, ErrorCode.parse);
    throw error;
  }
  const result = shape.members?.findLast((member) => member.key === 'result');
  const id = result?.members && shape.members?.findLast((member) => member.key === 'id');
  if (id) return splicedResult(shape.hasLineBreaks ? onOneLine(bytes) : bytes, shape, id, result);
  if (!isUtf8(bytes)) return invalid(guessId(bytes), 'The message is not valid UTF-8', ErrorCode.parse);
  const value = parseOutlined(bytes, shape.inexactNumbers);
  if (!Array.isArray(value)) return classify(value);
  return value.length > 0 ? value.map(classify) : invalid(null, 'The batch is empty');
}

function splicedResult(bytes: Buffer, shape: Outline, idMember: Member, { valueStart, end, members }: Member): Message {
  const id = idIn(bytes, idMember);
  if (!isId(id)) return invalid(null, '"id" must be a string or a number');
  const result = Payload.fromBytes(bytes.subarray(valueStart, end), members, valueStart, shape.hasOptionalEscapes);
  return { kind: 'result', id, result };
}

/** Toolyard's own ids are short whole numbers, which need no parser. */
function idIn(bytes: Buffer, { valueStart, end }: Member): Json {
  let id = 0;
  for (let at = valueStart; at < end; at++) {
    const digit = (bytes[at] as number) - 0x30;
    if (digit < 0 || digit > 9 || at - valueStart >= SHORT_ID_DIGITS) return parseJson(bytes.subarray(valueStart, end));
    id = id * 10 + digit;
  }
  return id;
}

/** In valid JSON a line break can only be white space, and on stdio and SSE it would end the message. */
function onOneLine(bytes: Buffer): Buffer {
  const copy = Buffer.from(bytes);
  for (const lineBreak of [0x0a, 0x0d]) {
    for (let at = copy.indexOf(lineBreak); at >= 0; at = copy.indexOf(lineBreak, at)) copy[at] = 0x20;
  }
  return copy;
}

function classify(value: Json): Message {
  if (!isObject(value)) return invalid(null, 'A message must be a JSON object');
  const { method, result, error } = value;
  const id = isId(value.id) ? value.id : null;
  if (value.jsonrpc !== '2.0') return invalid(id, '"jsonrpc" must be "2.0"');
  if (typeof method === 'string') {
    const params = value.params ?? {};
    if (!isObject(params)) return invalid(id, '"params" must be an object');
    if (value.id === undefined) return { kind: 'notification', method, params };
    return id === null ? invalid(id, '"id" must be a string or a number') : { kind: 'request', id, method, params };
  }
  if (isObject(error)) {
    const { code, message, ...fields } = error;
    const text = typeof message === 'string' ? message : 'An error without a message';
    return { kind: 'error', id, error: new RpcError(numberOf(code) ?? ErrorCode.internal, text, fields) };
  }
  if (id !== null && isObject(result)) return { kind: 'result', id, result: Payload.of(result) };
  return invalid(id, 'A message needs a "method", an "error" or a "result" that is an object');
}

export function invalid(id: Id | null, message: string, code: number = ErrorCode.invalidRequest): Invalid {
  return { kind: 'invalid', id, error: new RpcError(code, message) };
}

const VERSION_MEMBER = String.raw`\s*"jsonrpc"\s*:\s*"2\.0"\s*`;
const ID_MEMBER = String.raw`\s*"id"\s*:\s*(0|[1-9]\d{0,14}|"[\w-]{1,64}")\s*`;
const ID_FIRST = new RegExp(String.raw`^\s*\{(?:${VERSION_MEMBER},)?${ID_MEMBER},`);
const ID_LAST = new RegExp(String.raw`,${ID_MEMBER}(?:,${VERSION_MEMBER})?\}\s*$`);

/** The id at either end of a message that cannot be read, so that its request fails at once and alone. */
export function guessId(bytes: Buffer): Id | null {
  const head = bytes.toString('latin1', 0, 160);
  const tail = bytes.toString('latin1', Math.max(0, bytes.length - 160));
  const text = (ID_FIRST.exec(head) ?? ID_LAST.exec(tail))?.[1];
  return text === undefined ? null : JSON.parse(text);
}

export function encodeRequest(id: Id, method: string, params: JsonObject): string {
  return JSON.stringify({ jsonrpc: '2.0', id, method, params });
}

export function encodeNotification(method: string, params?: JsonObject): string {
  return JSON.stringify({ jsonrpc: '2.0', method, params });
}

export function encodeError(id: Id | null, error: RpcError): string {
  return JSON.stringify({ jsonrpc: '2.0', id, error });
}

/** A message on its way out: text, or parts that are written in order without being joined. */
export type Encoded = string | (string | Buffer)[];

/** Below this, copying a result into the message costs less than a second write. */
const SMALL_RESULT_BYTES = 4096;

export function encodeResult(id: Id, { bytes }: Payload): Encoded {
  const head = `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":`;
  return bytes.length < SMALL_RESULT_BYTES ? `${head}${bytes.toString()}}` : [head, bytes, '}'];
}

export function partsOf(message: Encoded): (string | Buffer)[] {
  return typeof message === 'string' ? [message] : message;
}
