import type { ReactNode } from 'react';
import type { RestAuth, RestConfig } from '../../../src/config/provider.ts';
import { Lines } from '../../forms/lines.tsx';
import { Pairs } from '../../forms/pairs.tsx';
import { Rows } from '../../forms/rows.tsx';
import { setIn } from '../../lib/json.ts';
import { Field, Group, Input, Select } from '../../ui/field.tsx';

type AuthType = NonNullable<RestAuth['type']>;

const CLIENT = { token_url: '', client_id_env: 'API_CLIENT_ID', client_secret_env: 'API_CLIENT_SECRET' };

/** Each way to authenticate, with the keys that it starts with. */
const AUTHS: Record<AuthType, [title: string, keys: RestAuth]> = {
  none: ['None', {}],
  bearer: ['Bearer token', { token_env: 'API_TOKEN' }],
  api_key: ['API key in a header', { value_env: 'API_KEY', header: 'X-API-Key' }],
  client_credentials: ['OAuth: client credentials', CLIENT],
  authorization_code: ['OAuth: each user signs in', { authorize_url: '', ...CLIENT }],
};

const AUTH_LABELS = {
  token_env: 'Secret that holds the token',
  value_env: 'Secret that holds the key',
  header: 'Header',
  authorize_url: 'Authorization URL',
  token_url: 'Token URL',
  client_id_env: 'Secret that holds the client id',
  client_secret_env: 'Secret that holds the client secret',
};

const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS'];

export function RestFields({ rest, onChange }: { rest: RestConfig; onChange(rest: RestConfig): void }): ReactNode {
  const set = (path: string[], value: unknown): void => onChange(setIn(rest, path, value));
  const auth = rest.auth ?? {};
  const authKeys = (Object.keys(AUTH_LABELS) as (keyof typeof AUTH_LABELS)[]).filter((key) => auth[key] !== undefined);
  return (
    <>
      <Field label="OpenAPI document" hint="A URL or a file. Each of its operations becomes a tool.">
        <Input
          isCode
          required={!rest.endpoints}
          placeholder="https://api.example.com/openapi.json"
          value={rest.openapi ?? ''}
          onChange={(text) => set(['openapi'], text || undefined)}
        />
      </Field>
      {!rest.openapi && (
        <Group
          label="Or single endpoints"
          hint={rest.endpoints && '{name} in a path is an argument. Others go into the query, or the body of a write.'}
        >
          <Rows
            noun="endpoint"
            rows={rest.endpoints ?? []}
            blank={{ name: '', path: '' }}
            onChange={(rows) => set(['endpoints'], rows.length > 0 ? rows : undefined)}
          >
            {(endpoint, change, place) => (
              <div className="grid grid-cols-[6rem_1fr] gap-2 rounded-lg border p-2">
                <Select
                  aria-label={`Method of ${place}`}
                  value={endpoint.method?.toUpperCase() ?? 'GET'}
                  options={METHODS}
                  onChange={(method) => change({ method })}
                />
                <Input
                  isCode
                  required
                  aria-label={`Path of ${place}`}
                  placeholder="/orders/{id}"
                  value={endpoint.path}
                  onChange={(path) => change({ path })}
                />
                <div className="col-span-2 grid grid-cols-[1fr_2fr] gap-2">
                  <Input
                    isCode
                    required
                    aria-label={`Name of ${place}`}
                    placeholder="get_order"
                    value={endpoint.name}
                    onChange={(name) => change({ name })}
                  />
                  <Input
                    aria-label={`Description of ${place}`}
                    placeholder="What the model is told"
                    value={endpoint.description ?? ''}
                    onChange={(text) => change({ description: text || undefined })}
                  />
                </div>
              </div>
            )}
          </Rows>
        </Group>
      )}
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Base URL">
          <Input
            isCode
            required={!rest.openapi}
            placeholder={rest.openapi ? "The document's own" : 'https://api.example.com'}
            value={rest.base_url ?? ''}
            onChange={(text) => set(['base_url'], text || undefined)}
          />
        </Field>
        <Field label="Authentication">
          <Select
            value={auth.type ?? 'none'}
            options={(Object.keys(AUTHS) as AuthType[]).map((type) => [type, AUTHS[type][0]] as const)}
            onChange={(type) => set(['auth'], type === 'none' ? undefined : { type, ...AUTHS[type][1] })}
          />
        </Field>
        {authKeys.map((key) => (
          <Field key={key} label={AUTH_LABELS[key]}>
            <Input isCode required value={auth[key]} onChange={(text) => set(['auth', key], text)} />
          </Field>
        ))}
        {auth.token_url !== undefined && (
          <Field label="Scopes, one to a line">
            <Lines value={auth.scopes} onChange={(lines) => set(['auth', 'scopes'], lines)} />
          </Field>
        )}
      </div>
      <Pairs
        label="Headers"
        noun="header"
        example={['Accept', 'application/json']}
        value={rest.headers}
        onChange={(table) => set(['headers'], table)}
      />
    </>
  );
}
