import { isUtf8 } from 'node:buffer';
import type { JsonObject } from '../../protocol/json.ts';
import { errorResult } from '../../protocol/mcp.ts';
import { Payload } from '../../protocol/payload.ts';
import { http } from '../../upstream/node-http.ts';
import type { RestResponse } from './client.ts';

const TEXT_TYPE = /^text\/|[/+](json|xml|yaml|javascript)$/;

/** The body as it came, so JSON keeps its digits. Any status but 2xx is an error. */
export function resultOfResponse(response: RestResponse, uri: string): Payload {
  const { status, headers, bytes, elsewhere } = response;
  const statusLine = `HTTP ${status} ${http.STATUS_CODES[status] ?? ''}`.trim();
  if (elsewhere)
    return errorResult(`${statusLine}: it redirects to another origin, which is not followed: ${elsewhere}`);
  const block = bytes.length > 0 ? blockOf(bytes, String(headers['content-type'] ?? ''), uri) : undefined;
  if (status >= 200 && status < 300) return Payload.of({ content: [block ?? { type: 'text', text: statusLine }] });
  const retry = headers['retry-after'] ? ` (Retry-After: ${headers['retry-after']})` : '';
  return errorResult(statusLine + retry + (block?.text ? `\n${block.text}` : ''));
}

function blockOf(bytes: Buffer, contentType: string, uri: string): JsonObject {
  const mimeType = contentType.replace(/;.*/s, '').trim().toLowerCase() || 'application/octet-stream';
  const [, media] = /^(image|audio)\/(?!svg)/.exec(mimeType) ?? [];
  if (media) return { type: media, mimeType, data: bytes.toString('base64') };
  const isText = TEXT_TYPE.test(mimeType) || (isUtf8(bytes) && !bytes.includes(0));
  if (!isText) return { type: 'resource', resource: { uri, mimeType, blob: bytes.toString('base64') } };
  return { type: 'text', text: decoderFor(contentType).decode(bytes) };
}

function decoderFor(contentType: string): { decode(bytes: Buffer): string } {
  try {
    return new TextDecoder(/charset="?([\w-]+)/i.exec(contentType)?.[1]);
  } catch {
    return new TextDecoder();
  }
}
