import { html } from 'hono/html';
import type { Settings } from '../../config/settings.ts';
import type { Markup } from './page.ts';

/** The ways to sign in. `root` leads from the page's address to the gateway's. */
export function signInForm({ provider }: Settings, root: string): Markup {
  const throughProvider = html`
    <div class="actions"><a class="button primary" href="${root}signin/oidc">Sign in with ${provider?.name}</a></div>
    <hr>`;
  return html`
    ${provider?.clientId && throughProvider}
    <form method="post" action="${root}signin">
      <p>Run <code>toolyard console</code> where the gateway runs, or ask its operator for a link. Open the link in
        this browser, or paste it here.</p>
      <label for="code">One-time link</label>
      <input type="text" id="code" name="code" required autocomplete="off" spellcheck="false">
      <div class="actions"><button class="${provider?.clientId ? '' : 'primary'}">Continue</button></div>
    </form>`;
}
