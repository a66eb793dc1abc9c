import { ErrorCode, RpcError } from './errors.ts';
import { isObject, type JsonObject } from './json.ts';
import { type LogLevel, logLevelOf } from './logging.ts';
import { MODERN, REVISIONS, type Revision } from './revisions.ts';

const PREFIX = 'io.modelcontextprotocol/';

export const MetaKey = {
  revision: `${PREFIX}protocolVersion`,
  clientInfo: `${PREFIX}clientInfo`,
  capabilities: `${PREFIX}clientCapabilities`,
  logLevel: `${PREFIX}logLevel`,
  serverInfo: `${PREFIX}serverInfo`,
  subscriptionId: `${PREFIX}subscriptionId`,
} as const;

/** The keys of a request's `_meta` that concern one hop, and so are written anew for the next. */
const HOP_KEYS = new Set<string>([
  'progressToken',
  MetaKey.revision,
  MetaKey.clientInfo,
  MetaKey.capabilities,
  MetaKey.logLevel,
  MetaKey.subscriptionId,
  `${PREFIX}related-task`,
]);

/** What a client says of itself: once in a legacy handshake, or on each modern request. */
export interface Client {
  name: string;
  revision: Revision;
  capabilities: JsonObject;
  /** The id of its legacy session, or of its stdio connection. */
  session?: string;
  /** The least severe log messages that it has asked for. */
  logLevel?: LogLevel;
}

const NO_META: JsonObject = Object.freeze({});
const MAX_CLIENT_NAME = 100;

export function metaOf(params: JsonObject): JsonObject {
  return isObject(params._meta) ? params._meta : NO_META;
}

export function clientName(info: unknown): string {
  return isObject(info) && typeof info.name === 'string' ? info.name.slice(0, MAX_CLIENT_NAME) : 'unknown';
}

export function hasModernEnvelope(params: JsonObject): boolean {
  return metaOf(params)[MetaKey.revision] !== undefined;
}

export function unsupportedRevision(requested: string): RpcError {
  const data = { supported: [...REVISIONS], requested };
  return new RpcError(ErrorCode.unsupportedRevision, `Unsupported protocol version ${requested}`, { data });
}

/** Reads a modern request's envelope, or throws the error that the specification gives. */
export function modernClient(params: JsonObject, session?: string): Client {
  const meta = metaOf(params);
  const revision = meta[MetaKey.revision];
  const capabilities = meta[MetaKey.capabilities];
  if (typeof revision !== 'string') throw missing(MetaKey.revision);
  if (revision !== MODERN) throw unsupportedRevision(revision);
  if (!isObject(capabilities)) throw missing(MetaKey.capabilities);
  const logLevel = meta[MetaKey.logLevel] === undefined ? undefined : logLevelOf(meta[MetaKey.logLevel]);
  return { name: clientName(meta[MetaKey.clientInfo]), revision, capabilities, session, logLevel };
}

function missing(key: string): RpcError {
  return new RpcError(ErrorCode.invalidParams, `The request's _meta lacks "${key}"`);
}

/** A request's parameters without what concerned the client's hop. Trace context and unknown keys stay. */
export function withoutEnvelope(params: JsonObject): JsonObject {
  if (params._meta === undefined) return params;
  const meta = metaOf(params);
  const kept = Object.keys(meta).filter((key) => !HOP_KEYS.has(key));
  return { ...params, _meta: kept.length > 0 ? Object.fromEntries(kept.map((key) => [key, meta[key]])) : undefined };
}

export function withMeta(params: JsonObject, meta: JsonObject): JsonObject {
  return { ...params, _meta: { ...metaOf(params), ...meta } };
}
