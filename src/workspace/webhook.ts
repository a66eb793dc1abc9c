import { request } from 'undici';
import { messageOf } from '../protocol/fault.ts';
import { credentialsInPair, credentialsInText } from '../safety/credentials.ts';
import { printable } from '../safety/printable.ts';
import type { Approval } from '../store/approvals.ts';
import { dispatcherFor } from '../upstream/network.ts';
import type { Shared, Workspace } from './workspace.ts';

const TIMEOUT_MS = 10_000;

/** Tells the webhook that a call waits. It gets no arguments, and nothing that it answers can approve. */
export async function tellWebhook(approval: Approval, workspace: Workspace, { settings }: Shared): Promise<void> {
  const { config, variables, masker, log } = workspace;
  if (!config.approvals?.webhook) return;
  const { id, tool, server, view, user, risk, expires_at } = approval;
  const url = settings.publicUrl && `${settings.publicUrl.href.replace(/\/?$/, '/')}#/approvals`;
  // Chat services show `text`, and read markup in angle brackets.
  const text = printable(`${user} asks to call ${tool} (${risk.level}). See: toolyard approvals list`).replace(
    /[<>]/g,
    '',
  );
  const body = { event: 'approval.requested', id, tool, server, view, user, risk, url, text };
  try {
    const address = variables.expand(config.approvals.webhook);
    const headers = Object.entries(config.approvals.headers ?? {}).map(
      ([name, value]) => [name.toLowerCase(), variables.expand(value)] as const,
    );
    const credentials = [...credentialsInText(address), ...headers.flatMap((pair) => credentialsInPair(...pair))];
    for (const credential of credentials) masker.add(credential);
    const json = JSON.stringify({ ...body, expires_at: new Date(expires_at).toISOString() });
    await post(new URL(address), Object.fromEntries(headers), json, settings.environment);
  } catch (error) {
    log.warn(`Cannot tell the webhook of approval ${id}: ${messageOf(error)}`);
  }
}

async function post(
  url: URL,
  given: Record<string, string>,
  body: string,
  environment: NodeJS.ProcessEnv,
): Promise<void> {
  const dispatcher = dispatcherFor(url, environment);
  const headers = { 'content-type': 'application/json', ...given };
  try {
    const response = await request(url, {
      dispatcher,
      method: 'POST',
      headers,
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body.dump();
    if (response.statusCode >= 300) throw new Error(`it answered HTTP ${response.statusCode}`);
  } finally {
    await dispatcher.destroy();
  }
}
