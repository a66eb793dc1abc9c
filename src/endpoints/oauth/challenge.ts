import type { IncomingMessage } from 'node:http';
import type { Settings } from '../../config/settings.ts';
import { baseOf } from '../http/address.ts';

/** The one scope. What a token may use is decided by its audience and the person's consent. */
export const SCOPE = 'mcp';
export const RESOURCE_METADATA = '.well-known/oauth-protected-resource';

interface Offer {
  settings: Settings;
  isOpen: boolean;
}

export function offersOAuth({ settings, isOpen }: Offer): boolean {
  return !isOpen && (settings.issuesTokens || settings.provider !== undefined);
}

/** The `WWW-Authenticate` header. At a view it tells an OAuth client where to begin (RFC 9728, section 5.1). */
export function bearerChallenge(
  request: IncomingMessage,
  offer: Offer,
  view: string | undefined,
  error?: string,
): string {
  const { settings } = offer;
  const fields = error ? [`error="${error}"`] : [];
  if (view !== undefined && offersOAuth(offer)) {
    const endpoint = /^(\/view\/[\w-]+)?\/(mcp|sse)\b/.exec(request.url ?? '')?.[0] ?? '';
    fields.push(`resource_metadata="${baseOf(request, settings).href}${RESOURCE_METADATA}${endpoint}"`);
    if (settings.issuesTokens) fields.push(`scope="${SCOPE}"`);
  }
  return `Bearer ${fields.join(', ')}`.trim();
}
