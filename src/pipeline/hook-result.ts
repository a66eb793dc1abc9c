import { isDeepStrictEqual } from 'node:util';
import { isObject, type Json, type JsonObject } from '../protocol/json.ts';
import { Payload } from '../protocol/payload.ts';
import { jsonIn, textOfResult } from '../protocol/result-value.ts';
import { resultOf } from '../providers/result.ts';
import type { Call } from '../views/route.ts';

/** A hook may give anything, so this stands beside each `outputSchema` of its view, which clients check results against. */
export const HOOK_RESULT_SCHEMA = { type: 'object', description: 'What a hook made of the result.' };

/** The `result` that a hook returned, as the call's. `original` is the one that it replaces. */
export function hookResult(given: Json, { route, caller }: Call, original?: JsonObject): Payload {
  const whole = wholeResult(given);
  const result = original ? { ...whole, structuredContent: structuredAfter(whole, original) } : whole;
  // Clients insist on structured content from a tool that has an `outputSchema`.
  const lacksStructure = route.tool.outputSchema && result.structuredContent === undefined && result.isError !== true;
  if (!lacksStructure || caller.audience !== 'model') return Payload.of(result);
  return Payload.of({ ...result, structuredContent: { hook_result: textOfResult(result) } });
}

/** A result that came from a server may hold fields and blocks that Toolyard does not know. */
function wholeResult(given: Json): JsonObject {
  const isBlock = (block: Json): boolean => isObject(block) && typeof block.type === 'string';
  return isObject(given) && Array.isArray(given.content) && given.content.every(isBlock)
    ? given
    : resultOf(given).value;
}

/** Structured content that only repeated the text follows it, or it would give away what the hook took out. */
function structuredAfter(result: JsonObject, original: JsonObject): Json | undefined {
  const { structuredContent: structured } = result;
  const [before, after] = [textOfResult(original), textOfResult(result)];
  if (!isObject(structured) || after.includes(before)) return structured;
  const [spelled, respelled] = [jsonIn(before), jsonIn(after)];
  if (isDeepStrictEqual(structured, spelled)) return isObject(respelled) ? respelled : undefined;
  const follow = (member: Json | undefined): Json | undefined => {
    if (member === before) return after;
    if (isDeepStrictEqual(member, original.content)) return result.content;
    return spelled !== undefined && isDeepStrictEqual(member, spelled) ? (respelled ?? after) : member;
  };
  return Object.fromEntries(Object.entries(structured).map(([key, member]) => [key, follow(member)]));
}
