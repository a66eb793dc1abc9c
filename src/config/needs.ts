import type { Provider } from './provider.ts';
import { checkProvider } from './provider-rules.ts';
import { referencesIn } from './references.ts';
import type { Config, ServerConfig } from './schema.ts';

/** A variable that a server reads. */
export interface Need {
  name: string;
  /** Whether it has a fallback. */
  optional: boolean;
  /** One that is read at the start takes a restart to change. */
  read: 'start' | 'call';
}

export function needsOf({ command, args, env, cwd, url, headers, oauth, provider }: ServerConfig): Need[] {
  if (!provider) return referencedIn([command, args, env, cwd, url, headers, oauth], 'start');
  const checked = checkProvider(provider);
  return checked.problems.length > 0 ? [] : needsOfProvider(checked.provider);
}

/** Code, schemas and descriptions are never searched: a `${name}` there is not Toolyard's. */
export function needsOfProvider(provider: Provider): Need[] {
  const { repository, rest, requirements, setup_commands, sandbox, tools = [] } = provider;
  const server = provider.package ?? provider.npx;
  const { token_env, value_env, client_id_env, client_secret_env, ...otherAuth } = rest?.auth ?? {};
  const ofTools = tools.flatMap(({ enabled, secrets }) => (enabled === false ? [] : Object.values(secrets?.env ?? {})));
  const named = (names: (string | undefined)[], read: Need['read']): Need[] =>
    names.flatMap((name) => (name ? { name, read, optional: false } : []));
  return [
    ...referencedIn([server, repository, requirements, setup_commands, sandbox], 'start'),
    ...referencedIn([rest?.base_url, rest?.openapi, rest?.trusted_origins, otherAuth], 'start'),
    ...named([...(server?.env_keys ?? []), ...(repository?.env_keys ?? [])], 'start'),
    ...named([client_id_env, client_secret_env], 'start'),
    ...named(ofTools, server ? 'start' : 'call'),
    ...named([token_env, value_env], 'call'),
    ...referencedIn(rest?.headers, 'call'),
  ];
}

/** What Chat's models and the embeddings read, by their place in the configuration. */
export function needsOfModels({ chat, embeddings }: Config): [place: string, needs: Need[]][] {
  const models = Object.entries(chat?.models ?? {}).map(([name, model]) => [`chat.models.${name}`, model] as const);
  return [...models, ['embeddings', { ...embeddings, headers: undefined }] as const].map(([place, model]) => [
    place,
    referencedIn([model.url, model.api_key, model.headers], 'call'),
  ]);
}

function referencedIn(value: unknown, read: Need['read']): Need[] {
  const references = referencesIn(JSON.stringify(value ?? null));
  return references.map(({ name, fallback }) => ({ name, read, optional: fallback !== undefined }));
}
