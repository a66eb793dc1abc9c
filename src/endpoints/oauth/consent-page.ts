import { html } from 'hono/html';
import { isOwnWorkspace } from '../../identity/grants.ts';
import { ALL_VIEWS } from '../../identity/principal.ts';
import { isLoopback } from '../http/guard.ts';
import type { Visit } from '../signin/browser.ts';
import { type Markup, page } from '../signin/page.ts';

/** A client's request for a token. */
export interface Asking {
  client: string;
  /** The client's own word. */
  name: string;
  /** The host that serves its metadata document, which is the one thing proven of it. A registered client has none. */
  publisher: string | undefined;
  redirect: URL;
  resource: string;
  /** The view that the resource names, or `*`. */
  view: string;
}

export interface Choice {
  value: string;
  workspace: string;
  view: string;
  description: string | undefined;
  tools: number;
}

interface Offer {
  choices: Choice[];
  otherAddresses: string[];
}

export function consentPage(c: Visit, asking: Asking, user: string, offer: Offer, problem?: string): Response {
  const { choices } = offer;
  if (choices.length === 0) return page(c, 'You have no grant for this', nothingToOffer(asking, user, offer), 403);
  const isPickOne = asking.view !== ALL_VIEWS;
  const rows = choices.map((choice, index) => row(choice, isPickOne, !isPickOne || index === 0, choices.length));
  const body = html`
    <p><strong><bdi>${asking.name}</bdi></strong> will be able to list and call these tools as <strong>${user}</strong>,
      until you revoke it. It gets no admin rights.</p>
    <form method="post">
      ${problem && html`<p class="notice" role="alert">${problem}</p>`}
      <fieldset><legend>${isPickOne ? 'View' : 'Views'}</legend>${rows}</fieldset>
      <p class="notice">${provenance(asking)} Allow it only if you have just connected it yourself.</p>
      <div class="actions">
        <button name="decision" value="allow" class="primary">Allow</button>
        <button name="decision" value="deny">Deny</button>
      </div>
    </form>`;
  return page(c, `Connect ${asking.name}?`, body, problem ? 400 : 200);
}

function row(choice: Choice, isPickOne: boolean, isChecked: boolean, count: number): Markup {
  const { value, view, workspace, description, tools } = choice;
  const place = isOwnWorkspace(workspace) ? 'your own workspace' : workspace.startsWith('team-') ? workspace : 'shared';
  const facts = [isPickOne && count > 1 && place, `${tools} ${tools === 1 ? 'tool' : 'tools'}`, description];
  const type = count === 1 ? 'hidden' : isPickOne ? 'radio' : 'checkbox';
  return html`
    <label class="choice">
      <input type="${type}" name="view" value="${value}" ${isChecked && 'checked'}>
      <span>${view}<small>${facts.filter(Boolean).join(' · ')}</small></span>
    </label>`;
}

/** Anyone can register under any name, so the page says where the access will really go. */
function provenance({ publisher, redirect }: Asking): Markup {
  const isWeb = redirect.protocol === 'https:' && !isLoopback(redirect.hostname);
  const target = redirect.protocol.startsWith('http') ? redirect.host : `${redirect.protocol}//${redirect.host}`;
  return html`${publisher ? html`The name comes from <strong>${publisher}</strong>.` : 'The app chose its own name.'}
    Access goes to ${isWeb ? '' : 'a program on your device, at '}<strong>${target}</strong>.`;
}

function nothingToOffer({ name, view }: Asking, user: string, { otherAddresses }: Offer): Markup {
  const wanted = view === ALL_VIEWS ? 'any view' : html`the view <strong>${view}</strong>`;
  const others = otherAddresses.map((address) => html`<br><code>${address}</code>`);
  return html`
    <p><strong><bdi>${name}</bdi></strong> asks for access, but <strong>${user}</strong> cannot use ${wanted}. Ask an admin for a grant.</p>
    ${others.length > 0 && html`<p>Or give the app an address that you can use:${others}</p>`}
    <form method="post"><div class="actions"><button name="decision" value="deny">Back to the app</button></div></form>`;
}
