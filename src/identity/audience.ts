import { DEFAULT_VIEW } from '../config/selection.ts';
import { ALL_VIEWS } from './principal.ts';

const VIEW_PATH = /^(?:view\/([\w-]+)\/)?(?:mcp|sse)\/?$/;

/**
 * What a resource indicator (RFC 8707) or a token's audience names: one view, `*` for the whole gateway, or nothing
 * when it is not under any of the gateway's `addresses`.
 */
export function viewOfAudience(audience: string, addresses: readonly URL[]): string | undefined {
  const href = URL.parse(audience)?.href ?? '';
  if (addresses.some((base) => base.href === href || base.href === `${href}/`)) return ALL_VIEWS;
  const base = addresses.find((each) => href.startsWith(each.href));
  const match = base && VIEW_PATH.exec(href.slice(base.href.length));
  return match ? (match[1] ?? DEFAULT_VIEW) : undefined;
}

export function addressOfView(view: string, base: URL): string {
  return new URL(view === DEFAULT_VIEW ? 'mcp' : `view/${view}/mcp`, base).href;
}
