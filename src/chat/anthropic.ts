import { type JsonObject, numberOf } from '../protocol/json.ts';
import { argumentsOf, type Dialect, objectOf, textOf } from './dialect.ts';
import { blocksOf, type ChatMessage, resultAsText } from './messages.ts';

const API_VERSION = '2023-06-01';
const DEFAULT_MAX_TOKENS = 4096;
const IMAGE_TYPES = /^image\/(jpeg|png|gif|webp)$/;

/** Anthropic's Messages API. */
export const ANTHROPIC: Dialect = {
  path: (base) => `${base.replace(/\/v1(\/messages)?$/, '')}/v1/messages`,

  headers: (key) => ({ 'anthropic-version': API_VERSION, ...(key && { 'x-api-key': key }) }),

  body({ system, messages, tools }, { model, max_tokens = DEFAULT_MAX_TOKENS }) {
    const offered = tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      input_schema: inputSchema,
    }));
    return {
      model,
      max_tokens,
      stream: true,
      system: system || undefined,
      messages: turnsOf(messages),
      tools: offered.length > 0 ? offered : undefined,
    };
  },

  *pieces(event) {
    const [block, delta] = [objectOf(event.content_block), objectOf(event.delta)];
    const slot = String(event.index);
    const [text, reasoning] = [textOf(delta.text ?? block.text), textOf(delta.thinking)];
    if (reasoning) yield { type: 'reasoning', text: reasoning };
    if (text) yield { type: 'text', text };
    if (block.type === 'tool_use') yield { type: 'call', slot, id: textOf(block.id), name: textOf(block.name) };
    if (delta.type === 'input_json_delta') yield { type: 'call', slot, arguments: textOf(delta.partial_json) };
    const { input_tokens, output_tokens } = objectOf(event.usage ?? objectOf(event.message).usage);
    yield { type: 'usage', input_tokens: numberOf(input_tokens), output_tokens: numberOf(output_tokens) };
    if (delta.stop_reason) yield { type: 'end', isCutShort: delta.stop_reason === 'max_tokens' };
  },
};

/** The two sides take turns, and the results of one round go together in the user's. */
function turnsOf(messages: ChatMessage[]): JsonObject[] {
  const turns: { role: string; content: JsonObject[] }[] = [];
  for (const message of messages) {
    const role = message.role === 'assistant' ? 'assistant' : 'user';
    const content = contentOf(message);
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...content);
    else if (content.length > 0) turns.push({ role, content });
  }
  return turns;
}

function contentOf(message: ChatMessage): JsonObject[] {
  if (message.role === 'tool') {
    const { id, result } = message;
    const images = blocksOf(result)
      .filter(({ type, mimeType }) => type === 'image' && IMAGE_TYPES.test(String(mimeType)))
      .map(({ mimeType, data }) => ({ type: 'image', source: { type: 'base64', media_type: mimeType, data } }));
    const content = [{ type: 'text', text: resultAsText(result) }, ...images];
    return [{ type: 'tool_result', tool_use_id: id, content, is_error: result.isError === true }];
  }
  const calls = message.role === 'assistant' ? message.calls : [];
  return [
    ...(message.text.trim() ? [{ type: 'text', text: message.text }] : []),
    ...calls.map((call) => ({ type: 'tool_use', id: call.id, name: call.name, input: argumentsOf(call) ?? {} })),
  ];
}
