import type { Json, JsonObject } from './json.ts';

export const ErrorCode = {
  parse: -32700,
  invalidRequest: -32600,
  methodNotFound: -32601,
  invalidParams: -32602,
  internal: -32603,
  /** Legacy only, like the next. */
  resourceNotFound: -32002,
  urlElicitationRequired: -32042,
  headerMismatch: -32020,
  missingCapability: -32021,
  unsupportedRevision: -32022,
} as const;

/** A JSON-RPC error. `fields` holds `data`, and whatever else a server put beside the code and message. */
export class RpcError extends Error {
  readonly code: number;
  readonly fields: JsonObject;

  constructor(code: number, message: string, fields: JsonObject = {}) {
    super(message);
    this.code = code;
    this.fields = fields;
  }

  get data(): Json | undefined {
    return this.fields.data;
  }

  toJSON(): JsonObject {
    return { code: this.code, message: this.message, ...this.fields };
  }
}
