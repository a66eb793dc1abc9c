import { prefixOf } from '../config/names.ts';
import { wholeSources } from './shelf.ts';
import type { View } from './view.ts';

/** Some clients cut instructions at 2 KB, and every one of them costs the model context. */
const BUDGET = 2000;
/** Less of a server's text than this would say nothing. */
const SHORTEST_SHARE = 40;
const BREAK = '\n\n';

/** The gateway's and the view's words whole, and then the servers', which share the room that is left. */
export function instructionsOf(view: View, gatewayDescription: string | undefined): string | undefined {
  const own = [gatewayDescription, view.instructions].filter((text): text is string => Boolean(text));
  const ofServers = wholeSources(view).flatMap((source) => {
    const { server, config } = source;
    const text = view.review.instructionsOf(source)?.trim();
    const prefix = prefixOf(server.name, config);
    return text ? `Server "${server.name}"${prefix && ` (${prefix}*)`}: ${text}` : [];
  });
  const room = BUDGET - Buffer.byteLength(own.join(BREAK));
  const share =
    shareOf(
      ofServers.map((text) => Buffer.byteLength(text) + BREAK.length),
      room,
    ) - BREAK.length;
  const fitting = ofServers.slice(0, Math.max(0, room / (SHORTEST_SHARE + BREAK.length)));
  return [...own, ...fitting.map((text) => cut(text, Math.max(share, SHORTEST_SHARE)))].join(BREAK) || undefined;
}

/** The most that any one text may take, when what the short ones leave goes to the long ones. */
function shareOf(sizes: number[], room: number): number {
  let left = room;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) return share;
    left -= size;
  }
  return room;
}

function cut(text: string, bytes: number): string {
  if (Buffer.byteLength(text) <= bytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(bytes - Buffer.byteLength('…')));
  return `${text.slice(0, read).trimEnd()}…`;
}
