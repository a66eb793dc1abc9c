import { readText } from '../../config/document.ts';
import { VERSION } from '../../config/package.ts';
import type { RestConfig } from '../../config/provider.ts';
import { resolvePath } from '../../config/provider-files.ts';
import { Fault } from '../../protocol/fault.ts';
import { credentialsInPair } from '../../safety/credentials.ts';
import type { Hosting } from '../hosting.ts';
import { type Fixed, headerValue } from './request.ts';

const API_KEY_HEADER = 'X-API-Key';

/** The configured headers and the key or token, read anew for each request. An OAuth token is added later. */
export async function fixedOf({ headers = {}, auth = {} }: RestConfig, base: URL, hosting: Hosting): Promise<Fixed> {
  const fixed: Fixed = { headers: { 'user-agent': `toolyard/${VERSION}` }, query: {} };
  const set = (name: string, value: string): void => {
    for (const credential of credentialsInPair(name, value)) hosting.masker.add(credential);
    fixed.headers[name.toLowerCase()] = headerValue(`The value for ${name}`, value.trim());
  };
  if (base.username || base.password) {
    set(
      'authorization',
      `Basic ${Buffer.from(decodeURIComponent(`${base.username}:${base.password}`)).toString('base64')}`,
    );
  }
  for (const [name, value] of Object.entries(headers)) set(name, hosting.expand(value));
  if (auth.type === 'bearer') {
    const token = auth.token_env ? hosting.secret(auth.token_env) : await tokenIn(auth.token_file ?? '', hosting);
    set('authorization', `Bearer ${token.trim()}`);
  }
  if (auth.type === 'api_key') {
    const key = hosting.secret(auth.value_env ?? '');
    if (auth.in === 'query') fixed.query[auth.name ?? ''] = key;
    else set(auth.header ?? auth.name ?? API_KEY_HEADER, withPrefix(auth.prefix, key));
  }
  return fixed;
}

/** A prefix that ends in a letter is a scheme, such as `Token`, and a space follows it. */
function withPrefix(prefix: string | undefined, key: string): string {
  return prefix && /\w$/.test(prefix) && !prefix.endsWith('_') ? `${prefix} ${key}` : (prefix ?? '') + key;
}

async function tokenIn(path: string, { folder, expand, masker }: Hosting): Promise<string> {
  const file = resolvePath(folder, expand(path));
  const token = (await readText(file)).trim();
  if (token === '') throw new Fault('invalid', `The token file ${file} is empty.`);
  masker.add(token);
  return token;
}

/** The parameters that the configuration fills, as `place name`, which therefore are no arguments. */
export function reservedBy({ headers = {}, auth = {} }: RestConfig): string[] {
  const reserved = Object.keys(headers).map((name) => `header ${name}`);
  if (auth.type === 'api_key') {
    reserved.push(auth.in === 'query' ? `query ${auth.name}` : `header ${auth.header ?? auth.name ?? API_KEY_HEADER}`);
  }
  return reserved.map((each) => each.toLowerCase());
}
