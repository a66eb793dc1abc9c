import { isObject, type Json, type JsonObject, parseJson } from './json.ts';
import { Payload } from './payload.ts';

export function blocksOf({ content }: JsonObject): Json[] {
  return Array.isArray(content) ? content : [];
}

export function textOfBlock(block: Json): string | undefined {
  return isObject(block) && block.type === 'text' && typeof block.text === 'string' ? block.text : undefined;
}

export function textOfResult(result: JsonObject): string {
  return blocksOf(result)
    .flatMap((block) => textOfBlock(block) ?? [])
    .join('\n');
}

/** The object or array that a text spells, if it does. */
export function jsonIn(text: string): Json | undefined {
  const start = /^\s*[[{]/.exec(text);
  try {
    return start ? parseJson(text.slice(start[0].length - 1)) : undefined;
  } catch {
    return undefined;
  }
}

/** What a program wants of a tool's result: its structured content, else the JSON in its text, else its text. */
export function valueOfResult(result: JsonObject): Json {
  if (result.structuredContent !== undefined && result.structuredContent !== null) return result.structuredContent;
  const text = textOfResult(result);
  // Many servers send null to say that there is no structured content.
  if (result.structuredContent === null && text === 'null') return null;
  return jsonIn(text) ?? text;
}

/** A value as JSON text and as `structuredContent`, since some clients show only one of them. */
export function jsonResult(value: JsonObject, { isError = false, blocks = [] as Json[] } = {}): Payload {
  const content = [{ type: 'text', text: JSON.stringify(value) }, ...blocks];
  return Payload.of({ content, structuredContent: value, ...(isError && { isError }) });
}

/** What an `isError` result says. */
export function failureOf(result: JsonObject): string {
  return (
    textOfResult(result) || (result.structuredContent ? JSON.stringify(result.structuredContent) : 'The tool failed.')
  );
}
