import { randomBytes } from 'node:crypto';
import { html } from 'hono/html';
import type { InteractionResults } from 'oidc-provider';
import { addressOfView, viewOfAudience } from '../../identity/audience.ts';
import { hashOf } from '../../identity/credential.ts';
import { allowanceOf, placesOf } from '../../identity/grants.ts';
import { ALL_VIEWS, mayUseView, type Principal } from '../../identity/principal.ts';
import { printable } from '../../safety/printable.ts';
import { insertConsent } from '../../store/consents.ts';
import { attachIssued } from '../../store/issued.ts';
import { recordEvent } from '../../telemetry/events.ts';
import type { HttpParts } from '../http/access.ts';
import { formOf, returnTo, type Visit, visitorOf } from '../signin/browser.ts';
import { page } from '../signin/page.ts';
import { signInForm } from '../signin/sign-in-form.ts';
import type { AuthorizationServer } from './authorization-server.ts';
import { SCOPE } from './challenge.ts';
import { type Asking, type Choice, consentPage } from './consent-page.ts';

const LONGEST_CLIENT_NAME = 80;

/** A consent lasts as long as its newest token, and this long until it has one. */
const UNUSED_MS = 120_000;

/** Shows who asks for what, after a sign-in if there is none. */
export async function askConsent(c: Visit, server: AuthorizationServer, parts: HttpParts): Promise<Response> {
  const asking = await askingIn(c, server);
  if (!asking) return expired(c);
  const visitor = await visitorOf(c, parts);
  if (visitor) return consentPage(c, asking, visitor.user, await offerTo(visitor, asking, server.base, parts));
  returnTo(c, parts, `oauth/consent/${c.req.param('uid')}`);
  const body = html`<p>Sign in to decide whether <strong>${asking.name}</strong> may use this gateway.</p>
    ${signInForm(parts.settings, '../../')}`;
  return page(c, 'Sign in', body);
}

export async function takeConsent(c: Visit, server: AuthorizationServer, parts: HttpParts): Promise<Response> {
  const form = await formOf(c);
  const asking = await askingIn(c, server);
  if (!asking) return expired(c);
  const finish = async (result: InteractionResults): Promise<Response> =>
    c.redirect(await server.provider.interactionResult(c.env.incoming, c.env.outgoing, result), 303);
  if (form.get('decision') !== 'allow')
    return finish({ error: 'access_denied', error_description: 'The person declined' });
  const visitor = await visitorOf(c, parts);
  if (!visitor) return askConsent(c, server, parts);
  const { user } = visitor;
  const offer = await offerTo(visitor, asking, server.base, parts);
  const chosen = offer.choices.filter(({ value }) => form.getAll('view').includes(value));
  const workspace = chosen[0]?.workspace;
  if (workspace === undefined) return consentPage(c, asking, user, offer, 'Choose at least one view.');

  const id = randomBytes(6).toString('hex');
  const views = chosen.filter((choice) => choice.workspace === workspace).map(({ view }) => view);
  const times = { created_at: Date.now(), expires_at: Date.now() + UNUSED_MS, used_at: null };
  await insertConsent(parts.store, {
    id,
    user,
    workspace,
    client: asking.client,
    client_name: asking.name,
    views,
    ...times,
  });
  await attachIssued(parts.store, { kind: 'Client', hash: hashOf(asking.client) }, id);
  const grant = Object.assign(new server.provider.Grant({ accountId: user, clientId: asking.client }), { jti: id });
  grant.addResourceScope(asking.resource, SCOPE);
  await grant.save();
  const event = { face: asking.name, action: 'clients.allow', subject: views.join(', ') };
  await recordEvent(parts.audit, { user, workspace, key: id }, event);
  return finish({ login: { accountId: user, remember: false }, consent: { grantId: id } });
}

/** Nothing when this browser has no such request under way. */
async function askingIn(c: Visit, server: AuthorizationServer): Promise<Asking | undefined> {
  const { provider, base } = server;
  const request = server.addressed(c.env.incoming);
  const interaction = await provider.interactionDetails(request, c.env.outgoing).catch(() => undefined);
  if (!interaction || interaction.uid !== c.req.param('uid')) return undefined;
  const { client_id, redirect_uri, resource } = interaction.params as Record<string, string>;
  const client = await provider.Client.find(String(client_id)).catch(() => undefined);
  const view = viewOfAudience(String(resource), [base]);
  if (!client || !view) return undefined;
  return {
    client: client.clientId,
    name: printable(client.clientName?.trim() || 'An unnamed app').slice(0, LONGEST_CLIENT_NAME),
    publisher: URL.parse(client.clientId)?.host,
    redirect: new URL(String(redirect_uri)),
    resource: String(resource),
    view,
  };
}

/** One view is offered from each workspace that has it. The whole gateway is offered as the views of one workspace. */
async function offerTo(
  { user, workspace: current }: Principal,
  asking: Asking,
  base: URL,
  { authenticator: { realm }, workspaces }: HttpParts,
): Promise<{ choices: Choice[]; otherAddresses: string[] }> {
  const granted: Choice[] = [];
  const others = asking.view === ALL_VIEWS ? [] : await placesOf(realm, user, asking.client);
  for (const id of new Set([current, ...others])) {
    const allowance = await allowanceOf(realm, user, id, asking.client);
    const workspace = await workspaces.get(id);
    for (const view of workspace.views.names.filter((name) => mayUseView(allowance, name))) {
      await workspace.whenListable(view);
      const description = workspace.config.tool_views?.[view]?.description;
      granted.push({
        value: `${id}/${view}`,
        workspace: id,
        view,
        description,
        tools: workspace.view(view).tools.size,
      });
    }
  }
  const choices = granted.filter(({ view }) => asking.view === ALL_VIEWS || view === asking.view);
  return { choices, otherAddresses: [...new Set(granted.map(({ view }) => addressOfView(view, base)))] };
}

function expired(c: Visit): Response {
  const body = html`<p>It has been answered, is too old, or was begun in another browser. Start again from the app.</p>`;
  return page(c, 'This request has ended', body, 400);
}
