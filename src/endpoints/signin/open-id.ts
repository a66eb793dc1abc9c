import type { ProviderSettings } from '../../config/sign-in-settings.ts';
import type { Realm } from '../../identity/credential.ts';
import type { OpenIdProvider } from '../../identity/provider.ts';
import type { ProviderTokens } from '../../identity/provider-tokens.ts';

export type OpenId = () => Promise<{ provider: OpenIdProvider; tokens: ProviderTokens }>;

/** The provider, whose libraries load on first use. */
export function openIdOf(realm: Realm, settings: ProviderSettings): OpenId {
  const load: OpenId = async () => {
    const [{ OpenIdProvider }, { ProviderTokens }, { dispatcherFor }, { fetch }] = await Promise.all([
      import('../../identity/provider.ts'),
      import('../../identity/provider-tokens.ts'),
      import('../../upstream/network.ts'),
      import('undici'),
    ]);
    // Its endpoints may be on several hosts, all of its own choosing.
    const dispatchers = new Map<string, ReturnType<typeof dispatcherFor>>();
    const provider = new OpenIdProvider(settings, (address, options) => {
      const url = new URL(address);
      const dispatcher = dispatchers.getOrInsertComputed(url.origin, () =>
        dispatcherFor(url, realm.settings.environment),
      );
      return fetch(url, { ...options, dispatcher }) as unknown as Promise<Response>;
    });
    return { provider, tokens: new ProviderTokens(realm, provider) };
  };
  let loading: ReturnType<OpenId> | undefined;
  return () => {
    loading ??= load();
    return loading;
  };
}
