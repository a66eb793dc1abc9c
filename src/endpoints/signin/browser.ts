import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { Principal } from '../../identity/principal.ts';
import { createSignIn } from '../../identity/sign-ins.ts';
import { Fault } from '../../protocol/fault.ts';
import { recordEvent } from '../../telemetry/events.ts';
import type { HttpParts } from '../http/access.ts';
import { senderOf } from '../http/address.ts';
import { bodyOf } from '../http/body.ts';
import { cookieHeader, readCookie } from '../http/session-cookie.ts';

export type Visit = Context<{ Bindings: HttpBindings }>;

const LARGEST_FORM_BYTES = 64 * 1024;
const RETURN_MS = 600_000;

/** The only pages that a sign-in may return to. */
const RETURN_PATH = /^oauth\/consent\/[\w-]+$/;

export async function formOf(c: Visit): Promise<URLSearchParams> {
  const body = await bodyOf(c.env.incoming, LARGEST_FORM_BYTES);
  if (!body) throw new Fault('invalid', `The form is over ${LARGEST_FORM_BYTES} bytes.`);
  return new URLSearchParams(body.toString());
}

export function setCookie(c: Visit, parts: HttpParts, purpose: string, value: string, expiresAt: number): void {
  const header = cookieHeader({ purpose, value, expiresAt }, c.env.incoming, parts.settings);
  c.header('set-cookie', header, { append: true });
}

/** Logs a refusal, and returns how often this sender has had it in the present minute. */
export function noteRefusal(c: Visit, parts: HttpParts, reason: string): number {
  return parts.refusals.note(reason, senderOf(c.env.incoming, parts.settings));
}

/** Who is signed in on this browser. */
export async function visitorOf(c: Visit, parts: HttpParts): Promise<Principal | undefined> {
  const cookie = readCookie('session', c.env.incoming, parts.settings);
  const verdict = cookie && (await parts.authenticator.session(cookie));
  return typeof verdict === 'object' ? verdict.principal : undefined;
}

/** Has the next sign-in on this browser, in any tab, continue at `path`. */
export function returnTo(c: Visit, parts: HttpParts, path: string): void {
  setCookie(c, parts, 'return', path, Date.now() + RETURN_MS);
}

/** Signs the browser in and sends it on. `root` leads from the request's address to the gateway's. */
export async function startSession(
  c: Visit,
  parts: HttpParts,
  { user, workspace }: { user: string; workspace: string },
  root: string,
): Promise<Response> {
  const { secret, expiresAt } = await createSignIn(parts.store, { kind: 'session', user, workspace });
  const next = readCookie('return', c.env.incoming, parts.settings);
  setCookie(c, parts, 'session', secret, expiresAt);
  if (next) setCookie(c, parts, 'return', '', 0);
  await recordEvent(parts.audit, { user, workspace, key: null }, { face: 'console', action: 'signin' });
  c.header('cache-control', 'no-store');
  return c.redirect(root + (next && RETURN_PATH.test(next) ? next : ''), 303);
}
