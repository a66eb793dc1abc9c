import type { JsonObject } from '../../protocol/json.ts';

/** Where one argument goes in a request. */
export interface Parameter {
  /** What callers name it. */
  argument: string;
  /** What the API names it. */
  name: string;
  in: 'path' | 'query' | 'header' | 'cookie' | 'body';
  /** OpenAPI's style, or `json`. Without one, a list repeats its name in a query, and an object is JSON. */
  style?: string;
  explode?: boolean;
  /** A file of a multipart body, which callers give in base64. */
  isFile?: boolean;
}

/** One request of an API, whether it was declared or read from a document. It is plain data. */
export interface Operation {
  name: string;
  title?: string;
  description?: string;
  /** In upper case. */
  method: string;
  path: string;
  /** Its own or its path's, in place of the document's. It may be relative. */
  server?: string;
  inputSchema: JsonObject;
  parameters: Parameter[];
  body?: {
    mediaType: string;
    /** The argument that is the whole body, when the body is not made of named fields. */
    whole?: string;
    isBinary?: boolean;
    required: boolean;
  };
}

export const PLACEHOLDER = /\{([^{}]+)\}/g;

export function placeholdersIn(path: string): string[] {
  return [...path.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
}

export function isJsonType(mediaType: string): boolean {
  return /^[^;]*[/+]json\s*(;|$)/i.test(mediaType);
}

/** What the method promises, which is all that is known of an operation's effect. */
export function annotationsOf(method: string): JsonObject {
  const readOnlyHint = ['GET', 'HEAD', 'OPTIONS'].includes(method);
  return {
    readOnlyHint,
    destructiveHint: method === 'DELETE',
    idempotentHint: readOnlyHint || method === 'PUT' || method === 'DELETE',
    openWorldHint: true,
  };
}
