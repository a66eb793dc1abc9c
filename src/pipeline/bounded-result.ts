import { isDeepStrictEqual } from 'node:util';
import type { Bounds } from '../config/bounds.ts';
import { isObject, type Json, type JsonObject, stringifyJson } from '../protocol/json.ts';
import { Payload } from '../protocol/payload.ts';
import { blocksOf, jsonIn, textOfBlock } from '../protocol/result-value.ts';
import { type Shape, shapeOf } from './json-shape.ts';
import { OUTPUT_URI, type OutputCache, type Owner } from './output-cache.ts';
import { previewOf } from './preview.ts';

/** A text, and its shape when it is JSON. */
interface Body {
  text: string;
  shape: Shape | undefined;
}

/** The result as a preview and a token. Only its text counts towards its size: an image is no burden to a context. */
export async function boundedResult(
  result: Payload,
  bounds: Bounds,
  owner: Owner,
  cache: OutputCache,
): Promise<Payload> {
  const { structuredContent, ...rest } = result.value;
  const isSmall = (text: string): boolean => text.length <= bounds.inlineChars / 4;
  const blocks = blocksOf(result.value);
  const embedded = embeddedTexts(blocks, isSmall);
  const textOf = (block: Json): string | undefined => textOfBlock(block) ?? embedded.get(block);
  const text = blocks.flatMap((block) => textOf(block) ?? []).join('\n');
  const extra = addsTo(text, structuredContent) ? stringifyJson(structuredContent) : undefined;
  if (text.length + (extra?.length ?? 0) <= bounds.inlineChars) return result;
  const written = bodyOf(text);
  const structured = extra === undefined ? undefined : bodyOf(stringifyJson(structuredContent, 1));

  const keep = (body: Body) => {
    return cache.save(owner, body.text, {
      bounds,
      mimeType: body.shape === undefined ? 'text/plain' : 'application/json',
    });
  };
  const main = structured && isSmall(text) ? structured : written;
  const { token, sizeBytes, expiresAt, facts } = await keep(main);
  const preview: JsonObject = {
    cached: true,
    token,
    preview: previewOf(main.text, main.shape, bounds),
    size_bytes: sizeBytes,
    expires_at: new Date(expiresAt).toISOString(),
    download_url: cache.downloadUrl(owner, token),
    hint: main.shape === undefined ? TEXT_HINT : JSON_HINT,
  };
  // Text and structured content that say different things are both kept.
  if (main !== written && text !== '') preview.text = text;
  if (main === written && structured) {
    if (isSmall(structured.text)) preview.structured_content = structuredContent;
    else preview.structured_content_token = (await keep(structured)).token;
  }
  const link = {
    type: 'resource_link',
    uri: OUTPUT_URI + token,
    name: 'The whole result',
    mimeType: facts.mimeType,
    size: sizeBytes,
  };
  const others = blocks.filter((block) => textOf(block) === undefined);
  const content = [{ type: 'text', text: stringifyJson(preview) }, ...others, link];
  return Payload.of({ ...rest, content, structuredContent: preview });
}

const TEXT_HINT =
  'This is a preview of a large result. Give the token to search_cached_output (matches), preview_cached_output (lines) or range_cached_output (characters).';
const JSON_HINT = `${TEXT_HINT} It is JSON, so query_cached_output can select from it.`;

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

function bodyOf(text: string): Body {
  return { text, shape: shapeOf(text) };
}
