import { type JsonObject, numberOf } from '../protocol/json.ts';
import { argumentsOf, type Dialect, listOf, objectOf, textOf } from './dialect.ts';
import { type ChatMessage, resultAsText } from './messages.ts';

/** Chat Completions, as OpenAI, Ollama, vLLM, llama.cpp and most hosted services speak it. */
export const OPENAI: Dialect = {
  path: (base) => `${(base || '/v1').replace(/\/chat\/completions$/, '')}/chat/completions`,

  headers: (key): Record<string, string> => (key ? { authorization: `Bearer ${key}` } : {}),

  body({ system, messages, tools }, { model, max_tokens }) {
    const functions = tools.map(({ name, description, inputSchema }) => ({
      type: 'function',
      function: { name, description, parameters: { properties: {}, ...inputSchema } },
    }));
    return {
      model,
      max_tokens,
      stream: true,
      stream_options: { include_usage: true },
      messages: [...(system ? [{ role: 'system', content: system }] : []), ...messages.map(messageOf)],
      tools: functions.length > 0 ? functions : undefined,
    };
  },

  *pieces({ choices, usage }) {
    const [choice = {}] = listOf(choices);
    // A server that does not stream sends the whole message in the same shape.
    const delta = objectOf(choice.delta ?? choice.message);
    const [text, reasoning] = [textOf(delta.content), textOf(delta.reasoning_content ?? delta.reasoning)];
    if (reasoning) yield { type: 'reasoning', text: reasoning };
    if (text) yield { type: 'text', text };
    for (const call of listOf(delta.tool_calls)) {
      const { name, arguments: args = null } = objectOf(call.function);
      const written = args === null || typeof args === 'string' ? textOf(args) : JSON.stringify(args);
      yield { type: 'call', slot: call.index?.toString(), id: textOf(call.id), name: textOf(name), arguments: written };
    }
    const { prompt_tokens, completion_tokens } = objectOf(usage);
    if (usage)
      yield { type: 'usage', input_tokens: numberOf(prompt_tokens), output_tokens: numberOf(completion_tokens) };
    if (choice.finish_reason) yield { type: 'end', isCutShort: choice.finish_reason === 'length' };
  },
};

function messageOf(message: ChatMessage): JsonObject {
  if (message.role === 'user') return { role: 'user', content: message.text };
  if (message.role === 'tool') {
    const text = resultAsText(message.result);
    return { role: 'tool', tool_call_id: message.id, content: message.result.isError ? `Error: ${text}` : text };
  }
  // Some servers parse earlier calls again, and would refuse the conversation over a broken one.
  const calls = message.calls.map((call) => ({
    id: call.id,
    type: 'function',
    function: { name: call.name, arguments: JSON.stringify(argumentsOf(call) ?? {}) },
  }));
  return { role: 'assistant', content: message.text, tool_calls: calls.length > 0 ? calls : undefined };
}
