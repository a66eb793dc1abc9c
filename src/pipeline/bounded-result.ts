import type { Bounds } from '../config/bounds.ts';
import { Cancelled } from '../protocol/cancellation.ts';
import { Fault, messageOf } from '../protocol/fault.ts';
import { type JsonObject, parseJson } from '../protocol/json.ts';
import { firstChars } from '../protocol/paged-text.ts';
import { Payload } from '../protocol/payload.ts';
import { blocksOf } from '../protocol/result-value.ts';
import type { Log } from '../telemetry/log.ts';
import type { Call } from '../views/route.ts';
import type { Body } from './digest.ts';
import { OUTPUT_URI, type OutputCache } from './output-cache.ts';
import { Refusal } from './stage.ts';

const TEXT_HINT =
  'This is a preview of a large result. Give the token to search_cached_output (matches), preview_cached_output (lines) or range_cached_output (characters).';
const JSON_HINT = `${TEXT_HINT} It is JSON, so query_cached_output can select from it.`;

/** The result as a preview and a token, unless its text turns out to be small. */
export async function boundedResult(
  result: Payload,
  bounds: Bounds,
  { caller, view, route }: Call,
  { outputs, log }: { outputs: OutputCache; log: Log },
): Promise<Payload> {
  const digest = await outputs.digester.digest(result, bounds, caller).catch((error) => {
    if (error instanceof Cancelled) throw error;
    throw new Refusal('unreadable', `The call ran, but its large result could not be read: ${messageOf(error)}`);
  });
  if (!digest) return result;
  const { main, second } = digest;
  const { fields, rest } = parseJson(digest.uncut) as { fields: JsonObject; rest: JsonObject };
  const owner = { principal: caller.principal, view: view.name };
  const keep = ({ text, mimeType }: Body) =>
    outputs.save(owner, text, { bounds, mimeType }).catch((error) => {
      log.warn(`A large result of ${route.name} was cut short, since it cannot be cached: ${messageOf(error)}`);
      return { cause: error instanceof Fault ? error.message : "The gateway's store failed." };
    });
  const answer = (facts: JsonObject, ...links: JsonObject[]): Payload => {
    const structuredContent = { ...facts, ...fields };
    const content = [{ type: 'text', text: JSON.stringify(structuredContent) }, ...blocksOf(rest), ...links];
    return Payload.of({ ...rest, content, structuredContent });
  };

  // The main text is saved last, so that making room for the other cannot drop it.
  const other = second && (await keep(second));
  if (other && 'cause' in other) fields.structured_content_lost = other.cause;
  else fields.structured_content_token = other?.token;
  const kept = await keep(main);
  if ('cause' in kept) return answer(uncachedFacts(main, digest.preview, bounds, kept.cause));
  const { token, sizeBytes: size } = kept;
  const facts = {
    cached: true,
    token,
    preview: digest.preview,
    size_bytes: size,
    expires_at: new Date(kept.expiresAt).toISOString(),
    download_url: outputs.downloadUrl(owner, token),
    hint: main.mimeType === 'text/plain' ? TEXT_HINT : JSON_HINT,
  };
  const link = { type: 'resource_link', uri: OUTPUT_URI + token, name: 'The whole result' };
  return answer(facts, { ...link, mimeType: main.mimeType, size });
}

/** There will be no other page, so this one holds more. It is no error, lest a call that has run be made again. */
function uncachedFacts({ text, mimeType }: Body, sketch: string, bounds: Bounds, cause: string): JsonObject {
  return {
    cached: false,
    hint: `The call ran, but this is only the start of its result. The rest is not available, since it could not be cached. ${cause} If you need it, ask for less at a time, and do not repeat a call that changes anything.`,
    size_bytes: Buffer.byteLength(text),
    shape: mimeType === 'application/json' ? sketch : undefined,
    preview: `${firstChars(text, Math.floor(bounds.inlineChars / 2))}… [cut]`,
  };
}
