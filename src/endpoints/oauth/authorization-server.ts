import type { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type * as Library from 'oidc-provider';
import { messageOf } from '../../protocol/fault.ts';
import type { HttpExchange, HttpParts } from '../http/access.ts';
import { senderOf } from '../http/address.ts';
import { SCOPE } from './challenge.ts';
import { configurationFor } from './configuration.ts';
import { issuerAt, ROUTES } from './metadata.ts';

const REFUSALS = ['authorization.error', 'grant.error', 'registration_create.error', 'revocation.error'];

/** The parameters of OAuth itself. OpenID's would have the library expect an ID token. */
const AUTHORIZE_PARAMETERS = new Set(
  'response_type client_id redirect_uri state code_challenge code_challenge_method resource'.split(' '),
);

/** Toolyard's own authorization server, at one address of the gateway. */
export class AuthorizationServer {
  readonly provider: Library.Provider;
  readonly base: URL;
  readonly #handle: ReturnType<Library.Provider['callback']>;

  private constructor(provider: Library.Provider, base: URL) {
    this.provider = provider;
    this.base = base;
    this.#handle = provider.callback();
  }

  static async open(base: URL, parts: HttpParts): Promise<AuthorizationServer> {
    const { settings, refusals, served } = parts;
    const library = await import('oidc-provider');
    const provider = new library.Provider(issuerAt(base), await configurationFor(base, parts, library));
    const events = provider as EventEmitter;
    provider.proxy = true;
    for (const event of REFUSALS) {
      events.on(event, (ctx: Library.KoaContextWithOIDC, error: Library.errors.OIDCProviderError) => {
        const causes = new Set([error.error_description, error.error_detail, rootCauseOf(error)].filter(Boolean));
        const reason = `OAuth ${error.error} at ${ctx.oidc.route}: ${[...causes].join('; ')}`;
        refusals.note(reason, senderOf(ctx.req, settings));
      });
    }
    provider.on('server_error', (_ctx, error) => served.log.error('An OAuth request failed', { error: error.stack }));
    events.on('error', (error) => served.log.debug(`An OAuth request broke off: ${messageOf(error)}`));
    return new AuthorizationServer(provider, base);
  }

  serve({ incoming, outgoing }: HttpExchange): Promise<void> {
    const [path, query] = (incoming.url ?? '').split(/\?(.*)/s);
    if (path === ROUTES.authorization) {
      const kept = [...new URLSearchParams(query)].filter(([name]) => AUTHORIZE_PARAMETERS.has(name));
      incoming.url = `${path}?${new URLSearchParams([...kept, ['scope', SCOPE]])}`;
    }
    return this.#handle(this.addressed(incoming), outgoing);
  }

  /** The library builds its addresses from the request. It is told the gateway's own, whatever a proxy has sent. */
  addressed(request: IncomingMessage): IncomingMessage {
    const { host, protocol, pathname } = this.base;
    Object.assign(request.headers, { 'x-forwarded-host': host, 'x-forwarded-proto': protocol.slice(0, -1) });
    return Object.assign(request, { baseUrl: pathname.slice(0, -1) });
  }
}

function rootCauseOf({ cause }: Error): string | undefined {
  return cause instanceof Error ? (rootCauseOf(cause) ?? cause.message) : undefined;
}
