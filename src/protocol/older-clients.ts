import { isObject, type Json, type JsonObject } from './json.ts';
import { mapContent, type Tool } from './mcp.ts';
import type { Payload } from './payload.ts';
import type { Era, Revision } from './revisions.ts';

// What a client's revision cannot carry becomes something that it can.

const WITH_AUDIO = '2025-03-26';
const WITH_LINKS_AND_STRUCTURE = '2025-06-18';

/** Toolyard runs a server's task itself, so no client need know that a tool takes one. */
export function toolFor(tool: Tool, era: Era): Tool {
  const isTooNew = era === 'legacy' && tool.outputSchema !== undefined && tool.outputSchema.type !== 'object';
  if (!isTooNew && tool.execution === undefined) return tool;
  return { ...tool, execution: undefined, outputSchema: isTooNew ? undefined : tool.outputSchema };
}

/** A result for a legacy client. It stays as its bytes unless it must change. */
export function resultFor(result: Payload, revision: Revision): Payload {
  const structure = result.kindOf('structuredContent');
  const isOld = revision < WITH_LINKS_AND_STRUCTURE;
  const readable = structure === 'other' || (structure && isOld) ? withStructureAsText(result) : result;
  const hasBlocks = isOld && (result.kindOf('content') ?? result.kindOf('messages'));
  if (!hasBlocks || !(readable.bytes.includes('"resource_link"') || readable.bytes.includes('"audio"')))
    return readable;
  return mapContent(readable, (block) => blockFor(block, revision));
}

/** Only in the modern era may structured content be other than an object. */
function withStructureAsText(result: Payload): Payload {
  const { structuredContent, content } = result.value;
  if (structuredContent === null) return result.edit({ structuredContent: undefined, content: content ?? [] });
  const blocks = Array.isArray(content) ? content : [];
  const hasText = blocks.some((block) => isObject(block) && block.type === 'text');
  if (hasText && isObject(structuredContent)) return result;
  return result.edit({
    content: hasText ? blocks : [...blocks, textBlock(JSON.stringify(structuredContent))],
    structuredContent: isObject(structuredContent) ? structuredContent : { result: structuredContent },
  });
}

function blockFor(block: JsonObject, revision: Revision): JsonObject {
  const { type, annotations, _meta, data, ...rest } = block;
  if (type === 'resource_link') {
    return { ...textBlock(`A link to a resource, which resources/read gives: ${JSON.stringify(rest)}`), annotations };
  }
  if (type !== 'audio' || revision >= WITH_AUDIO) return block;
  return { type: 'resource', resource: { uri: 'toolyard://audio', mimeType: block.mimeType, blob: data }, annotations };
}

/** A request for sampling. Before 2025-11-25 a message holds one block, and in the first revision no audio. */
export function samplingFor(params: JsonObject, revision: Revision): JsonObject {
  if (revision > WITH_LINKS_AND_STRUCTURE || !Array.isArray(params.messages)) return params;
  const carried = (block: Json | undefined): Json | undefined =>
    isObject(block) && block.type === 'audio' && revision < WITH_AUDIO
      ? textBlock(`[Audio of type ${block.mimeType}, which this client cannot be sent]`)
      : block;
  const messages = params.messages.flatMap((message): Json[] =>
    isObject(message) ? [message.content].flat().map((block) => ({ ...message, content: carried(block) })) : [message],
  );
  return { ...params, messages };
}

function textBlock(text: string): JsonObject {
  return { type: 'text', text };
}
