import type { Settings } from '../config/settings.ts';
import { findKey } from '../store/keys.ts';
import type { Store } from '../store/store.ts';
import { hashOfKey } from './keys.ts';
import { ALL_VIEWS, OWNER, ownerIn, type Principal } from './principal.ts';

const BEARER = /^bearer +(\S+)$/i;

/** Tells who presents an `Authorization` header. A key that was seen before is answered from memory. */
export class Authenticator {
  /** Who a request without a header is under `--no-auth`. */
  readonly anonymous: Principal;
  readonly #store: Store;
  readonly #byHash = new Map<string, Principal>();

  constructor(store: Store, { apiKey, adminKey }: Settings, servedWorkspace: string) {
    this.#store = store;
    const owner = ownerIn(servedWorkspace);
    const viewsOnly: Principal = { ...owner, views: [ALL_VIEWS], rights: ['use'] };
    const through = (key: string): Pick<Principal, 'id' | 'key'> => ({ id: `${OWNER}/${key}`, key });
    this.anonymous = { ...viewsOnly, id: 'anonymous', user: 'anonymous' };
    if (apiKey) this.#byHash.set(hashOfKey(apiKey), { ...viewsOnly, ...through('TOOLYARD_API_KEY') });
    if (adminKey) this.#byHash.set(hashOfKey(adminKey), { ...owner, ...through('TOOLYARD_ADMIN_KEY') });
  }

  authenticate(header: string): Principal | undefined | Promise<Principal | undefined> {
    const token = BEARER.exec(header)?.[1];
    if (token === undefined) return undefined;
    const hash = hashOfKey(token);
    return this.#byHash.get(hash) ?? this.#lookUp(hash);
  }

  async #lookUp(hash: string): Promise<Principal | undefined> {
    const record = await findKey(this.#store, hash);
    if (!record) return undefined;
    const principal: Principal = {
      id: `${record.user}/${record.id}`,
      user: record.user,
      key: record.id,
      workspace: record.workspace,
      views: JSON.parse(record.views),
      rights: record.admin ? ownerIn(record.workspace).rights : ['use'],
    };
    this.#byHash.set(hash, principal);
    return principal;
  }
}
