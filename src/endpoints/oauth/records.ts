import type * as Library from 'oidc-provider';
import type { Adapter, AdapterPayload } from 'oidc-provider';
import { hashOf } from '../../identity/credential.ts';
import { EXPIRED_TOKEN_KEPT_MS } from '../../identity/tokens.ts';
import type { JsonObject } from '../../protocol/json.ts';
import { ACCESS_CHANGED } from '../../store/allowances.ts';
import { deleteConsent, extendConsent, findConsent } from '../../store/consents.ts';
import {
  deleteIssued,
  findIssued,
  type IssuedId,
  NO_CONSENT,
  putIssued,
  trimIssued,
  useIssued,
} from '../../store/issued.ts';
import type { Store } from '../../store/store.ts';

/** Strangers can make clients and interactions, so the oldest of those that no person has consented to give way. */
const MOST_WITHOUT_CONSENT = 2000;
const MOST_OF_A_CONSENT = 200;

/** Keeps one kind of the library's records in the store, so that replicas share them. */
export class Records implements Adapter {
  readonly #kind: string;
  readonly #store: Store;
  readonly #library: typeof Library;

  constructor(kind: string, store: Store, library: typeof Library) {
    this.#kind = kind;
    this.#store = store;
    this.#library = library;
  }

  async upsert(id: string, { jti: _secret, ...payload }: AdapterPayload, seconds?: number): Promise<void> {
    // The console's cookie is the only session. Without one of its own, the library asks for consent every time.
    if (this.#kind === 'Session') return;
    const store = this.#store;
    const consent = this.#kind === 'Grant' ? id : (payload.grantId ?? NO_CONSENT);
    const expires_at = seconds ? Date.now() + seconds * 1000 : null;
    const record = { ...this.#idOf(id), payload: payload as JsonObject, consent, expires_at };
    await putIssued(store, record);
    if (payload.grantId && expires_at) await extendConsent(store, consent, expires_at);
    const most = consent === NO_CONSENT ? MOST_WITHOUT_CONSENT : MOST_OF_A_CONSENT;
    await trimIssued(store, record, most, Date.now() - EXPIRED_TOKEN_KEPT_MS);
  }

  async find(id: string): Promise<AdapterPayload | undefined> {
    // Any scope is taken for `mcp` at authorization, so a client may repeat its own at a refresh. The library would
    // refuse that, and has no other hook between reading the request and comparing the scopes.
    if (this.#kind === 'RefreshToken') delete this.#library.Provider.ctx?.oidc.params?.scope;
    const record = await findIssued(this.#store, this.#idOf(id));
    if (!record || this.#kind === 'Client') return record?.payload;
    if (record.consent !== NO_CONSENT && !(await findConsent(this.#store, record.consent))) return undefined;
    return { ...record.payload, jti: id, consumed: record.used_at ?? undefined };
  }

  /** The library has found it unused, but two requests can both have done so. */
  async consume(id: string): Promise<void> {
    if (await useIssued(this.#store, this.#idOf(id))) return;
    const record = await findIssued(this.#store, this.#idOf(id));
    if (record) await deleteConsent(this.#store, record.consent);
    throw new this.#library.errors.InvalidGrant('used twice at once');
  }

  async destroy(id: string): Promise<void> {
    const store = this.#store;
    const token = this.#kind === 'AccessToken' ? await findIssued(store, this.#idOf(id)) : undefined;
    await deleteIssued(store, this.#idOf(id));
    if (token) await store.changes.publish(ACCESS_CHANGED, { user: token.payload.accountId });
    if (this.#kind === 'Grant') await deleteConsent(store, id);
  }

  /** Every revocation that ends the grant destroys it too, and with its consent gone none of its records is found. */
  async revokeByGrantId(): Promise<void> {}

  async findByUid(): Promise<undefined> {}

  async findByUserCode(): Promise<undefined> {}

  #idOf(id: string): IssuedId {
    return { kind: this.#kind, hash: hashOf(id) };
  }
}
