import type { ModelConfig } from '../config/chat.ts';
import { isObject, type Json, type JsonObject, parseJson } from '../protocol/json.ts';
import type { Tool } from '../protocol/mcp.ts';
import type { ChatMessage, ToolCall } from './messages.ts';

/** What a model is asked. */
export interface Prompt {
  system: string;
  messages: ChatMessage[];
  tools: Tool[];
}

/** What one streamed event adds to an answer. */
export type Piece =
  | { type: 'text' | 'reasoning'; text: string }
  /** Parts of one call share a `slot`, and their `arguments` join up. */
  | ({ type: 'call'; slot: string | undefined } & Partial<ToolCall>)
  | { type: 'usage'; input_tokens?: number; output_tokens?: number }
  | { type: 'end'; isCutShort: boolean };

/** One API's way to ask and to answer. */
export interface Dialect {
  /** The whole path, from that of the configured URL. */
  path(base: string): string;
  headers(key: string | undefined): Record<string, string>;
  body(prompt: Prompt, model: ModelConfig): JsonObject;
  pieces(event: JsonObject): Iterable<Piece>;
}

export const objectOf = (value: Json | undefined): JsonObject => (isObject(value) ? value : {});
export const listOf = (value: Json | undefined): JsonObject[] => (Array.isArray(value) ? value.map(objectOf) : []);
export const textOf = (value: Json | undefined): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined;

/** Nothing when the model did not write a JSON object. No text at all means no arguments. */
export function argumentsOf(call: ToolCall): JsonObject | undefined {
  try {
    const value = parseJson(call.arguments.trim() || '{}');
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
