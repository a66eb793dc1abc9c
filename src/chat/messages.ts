import { isObject, type JsonObject } from '../protocol/json.ts';
import { errorResult } from '../protocol/mcp.ts';

export interface ToolCall {
  id: string;
  name: string;
  /** JSON text as the model wrote it, which may be broken. */
  arguments: string;
}

/** A conversation is kept in this one form, so it can go on with any model. */
export type ChatMessage =
  | { role: 'user'; text: string }
  | { role: 'assistant'; text: string; calls: ToolCall[] }
  | { role: 'tool'; id: string; name: string; result: JsonObject; ms: number };

const INTERRUPTED = 'The call was stopped before its result. It may or may not have run.';

/** Every API wants a result for each call, and a turn that was stopped leaves its last calls without one. */
export function withEveryResult(messages: ChatMessage[]): ChatMessage[] {
  const whole: ChatMessage[] = [];
  let open: ToolCall[] = [];
  const closeOpen = (): void => {
    const result = errorResult(INTERRUPTED).value;
    for (const { id, name } of open) whole.push({ role: 'tool', id, name, result, ms: 0 });
  };
  for (const message of messages) {
    if (message.role === 'tool') {
      open = open.filter(({ id }) => id !== message.id);
    } else {
      closeOpen();
      open = message.role === 'assistant' ? message.calls : [];
    }
    whole.push(message);
  }
  closeOpen();
  return whole;
}

export function blocksOf({ content }: JsonObject): JsonObject[] {
  return Array.isArray(content) ? content.filter(isObject) : [];
}

/** A result for a model that reads only text. What is not text is named. */
export function resultAsText(result: JsonObject): string {
  const texts = blocksOf(result).map((block) => {
    const body = isObject(block.resource) ? block.resource : block;
    if (typeof body.text === 'string') return body.text;
    return `[${[block.type, body.mimeType, body.uri].filter(Boolean).join(' ')}]`;
  });
  if (texts.length === 0 && result.structuredContent !== undefined) return JSON.stringify(result.structuredContent);
  return texts.join('\n') || '(no output)';
}
