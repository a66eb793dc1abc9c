import { isDeepStrictEqual } from 'node:util';
import type { Bounds } from '../config/bounds.ts';
import { isObject, type Json, type JsonObject } from '../protocol/json.ts';
import { blocksOf, jsonIn, textOfBlock } from '../protocol/result-value.ts';
import { shapeOf } from './json-shape.ts';
import type { OutputFacts } from './output-cache.ts';
import { previewOf } from './preview.ts';

export interface Body {
  text: string;
  mimeType: OutputFacts['mimeType'];
}

/** A large result, taken apart. It is all text, so that it crosses between threads as it is. */
export interface Digest {
  main: Body;
  preview: string;
  /** Large structured content that says something else than the text. */
  second: Body | undefined;
  /** JSON of `fields`, the small texts that go beside the preview, and `rest`, the result without any text. */
  uncut: string;
}

/** Nothing for a result that is small after all. Only its text counts: an image is no burden to a context. */
export function digestOf(result: JsonObject, bounds: Bounds): Digest | undefined {
  const { structuredContent, ...rest } = result;
  const isSmall = (text: string): boolean => text.length <= bounds.inlineChars / 4;
  const blocks = blocksOf(result);
  const embedded = embeddedTexts(blocks, isSmall);
  const textOf = (block: Json): string | undefined => textOfBlock(block) ?? embedded.get(block);
  const text = blocks.flatMap((block) => textOf(block) ?? []).join('\n');
  const extra = addsTo(text, structuredContent) ? JSON.stringify(structuredContent) : undefined;
  if (text.length + (extra?.length ?? 0) <= bounds.inlineChars) return undefined;

  // Text and structured content that say different things are both kept.
  const structured = extra === undefined ? undefined : JSON.stringify(structuredContent, undefined, 1);
  const fields: JsonObject = {};
  let main = text;
  let second: Body | undefined;
  if (structured !== undefined) {
    if (isSmall(text)) [main, fields.text] = [structured, text || undefined];
    else if (isSmall(structured)) fields.structured_content = structuredContent;
    else second = { text: structured, mimeType: 'application/json' };
  }
  const shape = shapeOf(main);
  const content = blocks.filter((block) => textOf(block) === undefined);
  return {
    main: { text: main, mimeType: shape === undefined ? 'text/plain' : 'application/json' },
    preview: previewOf(main, shape, bounds),
    second,
    uncut: JSON.stringify({ fields, rest: { ...rest, content } }),
  };
}

/** The embedded resources that count as text: the large ones, or all when the small ones add up. Several are named. */
function embeddedTexts(blocks: Json[], isSmall: (text: string) => boolean): Map<Json, string> {
  const all = blocks.flatMap((block) => {
    const { uri, text } =
      isObject(block) && block.type === 'resource' && isObject(block.resource) ? block.resource : {};
    return typeof text === 'string' ? { block, uri, text } : [];
  });
  const addUp = !isSmall(all.flatMap(({ text }) => (isSmall(text) ? text : [])).join(''));
  const counted = all.filter(({ text }) => addUp || !isSmall(text));
  return new Map(counted.map(({ block, uri, text }) => [block, counted.length > 1 ? `${uri}\n${text}` : text]));
}

/** Most servers say the same thing twice: the text is the structured content, or its only member. */
function addsTo(text: string, structured: Json | undefined): boolean {
  if (structured === undefined || structured === null) return false;
  const members = isObject(structured) ? Object.values(structured) : [];
  const forms = members.length === 1 ? [structured, members[0]] : [structured];
  if (forms.includes(text)) return false;
  const json = jsonIn(text);
  return json === undefined || !forms.some((form) => isDeepStrictEqual(form, json));
}
