import { createHash, randomBytes } from 'node:crypto';

/** Where the tests' clients ask to be sent back to. It is read from the redirect, and never dialled. */
export const REDIRECT = 'http://127.0.0.1:1/callback';

interface Page {
  url: string;
  status: number;
  text: string;
  headers: Headers;
  leftFor?: URL;
}

type Answer = Record<'client_id' | 'client_secret' | 'access_token' | 'refresh_token' | 'error', string>;

/** A browser without the browser: it keeps cookies, follows redirects on one origin, and sends forms. */
export class Visitor {
  readonly url: string;
  readonly cookies = new Map<string, string>();

  /** `url` is the gateway's, without a final slash. */
  constructor(url: string) {
    this.url = url;
  }

  static async through(url: string, link: string) {
    const visitor = new Visitor(url);
    await visitor.go('signin', { code: link });
    return visitor;
  }

  get headers() {
    return { cookie: [...this.cookies].map((pair) => pair.join('=')).join('; '), origin: new URL(this.url).origin };
  }

  /** Resolves to the last page, or to `leftFor` when a redirect leads elsewhere. */
  async go(path: string, form?: Record<string, string> | [string, string][]): Promise<Page> {
    const url = new URL(path, `${this.url}/`);
    const sent = form && { method: 'POST', body: new URLSearchParams(form) };
    const response = await fetch(url, { ...sent, headers: this.headers, redirect: 'manual' });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name = '', value = ''] = /^([^=]*)=([^;]*)/.exec(cookie) ?? [];
      this.cookies.set(name, value);
    }
    const page = { url: url.href, status: response.status, text: await response.text(), headers: response.headers };
    const location = response.headers.get('location');
    const next = location && new URL(location, url);
    if (!next) return page;
    return next.origin === url.origin ? this.go(next.href) : { ...page, leftFor: next };
  }

  async api(name: string, input = {}) {
    const headers = { ...this.headers, 'content-type': 'application/json' };
    const response = await fetch(`${this.url}/api/${name}`, { method: 'POST', headers, body: JSON.stringify(input) });
    return { status: response.status, body: await response.json() };
  }

  /** Begins an authorization, and resolves to the consent page with the PKCE verifier. */
  async authorize(client_id: string, more = {}) {
    const code_verifier = randomBytes(32).toString('base64url');
    const code_challenge = createHash('sha256').update(code_verifier).digest('base64url');
    const usual = { response_type: 'code', redirect_uri: REDIRECT, code_challenge_method: 'S256', state: 'xyz' };
    const query = Object.entries({ ...usual, client_id, code_challenge, resource: `${this.url}/mcp`, ...more });
    const given = new URLSearchParams(query.filter(([, value]) => value !== undefined));
    return { ...(await this.go(`oauth/authorize?${given}`)), code_verifier };
  }

  /** Allows all that the page offers, or only `views`. Resolves to what the token endpoint takes. */
  async allow(client_id: string, more = {}, views?: string[]) {
    const { url, text, code_verifier } = await this.authorize(client_id, more);
    const offered = [...text.matchAll(/name="view" value="([^"]+)"/g)].map(([, value = '']) => value);
    const chosen = offered.filter((value) => views?.includes(value.replace(/.*\//, '')) ?? true);
    const { leftFor } = await this.go(url, [
      ['decision', 'allow'],
      ...chosen.map((value): [string, string] => ['view', value]),
    ]);
    const code = leftFor?.searchParams.get('code');
    if (!code) throw new Error(`No code came back: ${leftFor ?? text}`);
    return { grant_type: 'authorization_code', client_id, code, code_verifier, redirect_uri: REDIRECT };
  }

  /** The whole flow, for a new client. */
  async tokens(more = {}, views?: string[]) {
    const { client_id } = (await register(this.url)).body;
    return { ...(await redeem(this.url, await this.allow(client_id, more, views))).body, client_id };
  }
}

export async function register(url: string, metadata = {}, headers = {}) {
  const usual = { client_name: 'Test app', redirect_uris: [REDIRECT], token_endpoint_auth_method: 'none' };
  const body = JSON.stringify({ ...usual, grant_types: ['authorization_code', 'refresh_token'], ...metadata });
  const sent = { method: 'POST', body, headers: { 'content-type': 'application/json', ...headers } };
  const response = await fetch(`${url}/oauth/register`, sent);
  return { status: response.status, body: (await response.json()) as Answer };
}

export async function redeem(url: string, form: Record<string, string>) {
  const response = await fetch(`${url}/oauth/token`, { method: 'POST', body: new URLSearchParams(form) });
  return { status: response.status, body: (await response.json()) as Answer };
}
