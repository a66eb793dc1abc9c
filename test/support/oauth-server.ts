import { hash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';

type Answer = [status: number, body?: object, headers?: Record<string, string>];

/**
 * An MCP server at `/mcp` and `/sse` and a REST API at `/api`, with their authorization server. Refresh tokens rotate,
 * a second use ends the sign-in, and a session belongs to the account that opened it.
 */
export class OAuthServer {
  url = '';
  /** Whom the next authorization is for. */
  account = 'ada';
  /** Laid over the authorization server's metadata. */
  metadata = {};
  /** Laid over the resource's metadata. */
  resourceMetadata = {};
  /** Laid over the query that the browser is sent back with. */
  answer = {};
  /** Put at the end of a tool's result. */
  remark = '';
  lifetimeSeconds = 3600;
  tokenDelayMs = 0;
  isTokenEndpointDown = false;
  refusesEveryToken = false;
  readonly counts = { register: 0, authorization_code: 0, refresh_token: 0, client_credentials: 0 };
  readonly authorizations: Record<string, string>[] = [];
  readonly revocations: Record<string, string>[] = [];
  /** Every token that was given out, and every `Authorization` header that came. */
  readonly issued: string[] = [];
  readonly presented: string[] = [];
  readonly #codes = new Map();
  readonly #access = new Map();
  readonly #refresh = new Map();
  readonly #sessions = new Map();
  readonly #streams = new Map<string, ServerResponse>();

  static async start() {
    const oauth = new OAuthServer();
    const server = createServer(async (request, response) => {
      const [status, body, headers] = await oauth.#answer(request, await text(request));
      if (status === 200 && request.url === '/sse') return oauth.#openStream(response, headers['mcp-session-id']);
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close().closeAllConnections());
    oauth.url = `http://127.0.0.1:${(server.address() as { port: number }).port}`;
    return oauth;
  }

  expireAccessTokens() {
    this.#access.clear();
  }

  revokeEverything() {
    this.#access.clear();
    this.#refresh.clear();
  }

  #openStream(response: ServerResponse, session: string) {
    this.#streams.set(session, response);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(`event: endpoint\ndata: /messages?session=${session}\n\n`);
  }

  async #answer(request: IncomingMessage, body: string): Promise<Answer> {
    const { url } = this;
    const { pathname, searchParams } = new URL(request.url, url);
    switch (pathname) {
      case '/.well-known/oauth-protected-resource/mcp':
        return [200, { resource: `${url}/mcp`, authorization_servers: [url], ...this.resourceMetadata }];
      case '/.well-known/oauth-authorization-server': {
        const endpoints = { authorization_endpoint: `${url}/authorize`, token_endpoint: `${url}/token` };
        const supported = { response_types_supported: ['code'], code_challenge_methods_supported: ['S256'] };
        return [
          200,
          { issuer: url, registration_endpoint: `${url}/register`, ...endpoints, ...supported, ...this.metadata },
        ];
      }
      case '/register':
        return [201, { ...JSON.parse(body), client_id: `client-${++this.counts.register}` }];
      case '/authorize': {
        const asked = Object.fromEntries(searchParams);
        const code = randomUUID();
        this.authorizations.push(asked);
        this.#codes.set(code, { ...asked, account: this.account });
        const back = new URLSearchParams({ code, state: asked.state, iss: url, ...this.answer });
        return [302, {}, { location: `${asked.redirect_uri}?${back}` }];
      }
      case '/token':
        return this.#token(Object.fromEntries(new URLSearchParams(body)), request);
      case '/revoke': {
        const form = Object.fromEntries(new URLSearchParams(body));
        this.revocations.push({ ...form, authorization: request.headers.authorization });
        return [200, {}];
      }
      case '/messages': {
        const session = searchParams.get('session');
        request.headers['mcp-session-id'] = session;
        const answer = this.#protected(request, body);
        if (answer[0] !== 200) return answer;
        this.#streams.get(session).write(`data: ${JSON.stringify(answer[1])}\n\n`);
        return [202];
      }
      case '/sse':
      case '/mcp':
      case '/api/me':
        return this.#protected(request, body);
      default:
        return [404, {}];
    }
  }

  async #token(form, request: IncomingMessage): Promise<Answer> {
    if (this.isTokenEndpointDown) return [503, {}];
    this.counts[form.grant_type]++;
    const grant = this.#grantFor(form, request.headers.authorization);
    await sleep(this.tokenDelayMs);
    if (!grant) return [400, { error: 'invalid_grant' }];
    const [access_token, refresh_token] = [`access-${randomUUID()}`, `refresh-${randomUUID()}`];
    this.issued.push(access_token, refresh_token);
    this.#access.set(access_token, { ...grant, until: Date.now() + this.lifetimeSeconds * 1000 });
    this.#refresh.set(refresh_token, { ...grant, isUsed: false });
    return [200, { access_token, refresh_token, token_type: 'Bearer', expires_in: this.lifetimeSeconds }];
  }

  #grantFor(form, authorization: string | undefined) {
    if (form.grant_type === 'client_credentials') {
      return authorization === `Basic ${btoa('robot:robot-secret-0123')}` && { account: 'robot', scope: form.scope };
    }
    if (form.grant_type === 'refresh_token') {
      const grant = this.#refresh.get(form.refresh_token);
      if (grant?.isUsed) return this.revokeEverything();
      return grant && Object.assign(grant, { isUsed: true });
    }
    const grant = this.#codes.get(form.code);
    this.#codes.delete(form.code);
    const isSame = grant?.redirect_uri === form.redirect_uri && grant.resource === form.resource;
    return isSame && grant.code_challenge === hash('sha256', form.code_verifier, 'base64url') && grant;
  }

  #protected({ headers, method, url }: IncomingMessage, body: string): Answer {
    this.presented.push(headers.authorization);
    const token = headers.authorization?.replace('Bearer ', '');
    const grant = this.#access.get(token);
    const challenge = (details: string) => ({
      'www-authenticate': `Bearer ${details}, resource_metadata="${this.url}/.well-known/oauth-protected-resource/mcp"`,
    });
    if (!grant || grant.until < Date.now() || this.refusesEveryToken) return [401, {}, challenge('scope="read"')];
    if (url === '/api/me') return [200, { account: grant.account, token }];
    if (method !== (url === '/sse' ? 'GET' : 'POST')) return [405, {}];
    if (url === '/sse') {
      const session = randomUUID();
      this.#sessions.set(session, grant.account);
      return [200, {}, { 'mcp-session-id': session }];
    }
    const { id, method: name, params } = JSON.parse(body);
    const result = (value: object, more = {}): Answer => [200, { jsonrpc: '2.0', id, result: value }, more];
    if (name === 'initialize') {
      const session = randomUUID();
      this.#sessions.set(session, grant.account);
      const about = { capabilities: { tools: {}, resources: {} }, serverInfo: { name: 'wiki', version: '1' } };
      return result({ protocolVersion: '2025-11-25', ...about }, { 'mcp-session-id': session });
    }
    if (this.#sessions.get(headers['mcp-session-id']) !== grant.account) return [400, {}];
    if (id === undefined) return [202];
    if (name === 'tools/list') return result({ tools: ['whoami', 'publish', 'never'].map(toolNamed) });
    if (name === 'resources/list') return result({ resources: [{ uri: `wiki://${grant.account}`, name: 'Diary' }] });
    if (name !== 'tools/call') return [200, { jsonrpc: '2.0', id, error: { code: -32601, message: 'Unknown' } }];
    if (params.name === 'never' || (params.name === 'publish' && !grant.scope?.includes('write'))) {
      return [403, {}, challenge('error="insufficient_scope", scope="write"')];
    }
    return result({ content: [{ type: 'text', text: `${grant.account} with ${token}${this.remark}` }] });
  }
}

const toolNamed = (name: string) => ({ name, description: 'Tells who is calling.', inputSchema: { type: 'object' } });

export const linkIn = (said: string) => /http:\/\/\S+/.exec(said)?.[0];

/** What a browser does with a link. */
export async function visit(link: string, headers = {}) {
  const response = await fetch(link, { headers });
  return { status: response.status, url: response.url, text: await response.text() };
}
