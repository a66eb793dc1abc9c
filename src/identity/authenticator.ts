import { EventEmitter } from 'node:events';
import { messageOf } from '../protocol/fault.ts';
import { ACCESS_CHANGED } from '../store/allowances.ts';
import type { Log } from '../telemetry/log.ts';
import { type Check, hashOf, type Realm, type Standing } from './credential.ts';
import { checkKey, OWN_KEY, UNKNOWN_KEY } from './keys.ts';
import { Pass } from './pass.ts';
import { ALL_VIEWS, ANONYMOUS, OWNER, ownerIn, type Principal } from './principal.ts';
import { checkSession } from './sign-ins.ts';
import { checkOwnToken, EXPIRED_TOKEN_KEPT_MS, OWN_TOKEN, UNKNOWN_TOKEN } from './tokens.ts';

const SWEEP_MS = 250;
const MOST_PASSES = 50_000;

/** A process can die between a revocation and its announcement, and a provider announces none. */
const RECHECK_MS = 60_000;
const RECHECKS_A_SWEEP = 20;

/** A pass, or why there is none. */
export type Verdict = Pass | string;

/** Judges an access token of the OpenID provider. */
type AcceptForeign = (token: string) => Promise<Check | string>;

/** Tells who presents a key, token or cookie. One that was seen before is answered from memory. */
export class Authenticator {
  readonly realm: Realm;
  /** Who a request without a key is under `--no-auth`. */
  readonly anonymous: Pass;
  /** `loss`: some pass has ended, expired or been narrowed. */
  readonly events = new EventEmitter<{ loss: [] }>();
  readonly #log: Log;
  readonly #acceptForeign: AcceptForeign | undefined;
  /** The keys in the environment, by hash. */
  readonly #fixed = new Map<string, Pass>();
  readonly #passes = new Map<string, Pass>();
  /** Of the secrets accepted since the last sweep. Hashing anew would be a twentieth of each call. */
  readonly #recentHashes = new Map<string, string>();
  readonly #sweeper: NodeJS.Timeout;
  readonly #stopWatching: () => void;
  #changes = 0;

  constructor(realm: Realm, log: Log, acceptForeign: AcceptForeign | undefined) {
    const { apiKey, adminKey } = realm.settings;
    const owner = ownerIn(realm.served);
    const viewsOnly: Principal = { ...owner, views: [ALL_VIEWS], rights: ['use'] };
    const through = (key: string) => ({ id: `${OWNER}/${key}`, via: 'key', key }) as const;
    this.realm = realm;
    this.#log = log;
    this.#acceptForeign = acceptForeign;
    this.anonymous = fixedPass({ ...viewsOnly, id: ANONYMOUS, user: ANONYMOUS, via: 'open' });
    if (apiKey) this.#fixed.set(hashOf(apiKey), fixedPass({ ...viewsOnly, ...through('TOOLYARD_API_KEY') }));
    if (adminKey) this.#fixed.set(hashOf(adminKey), fixedPass({ ...owner, ...through('TOOLYARD_ADMIN_KEY') }));
    this.#sweeper = setInterval(() => this.#sweep(), SWEEP_MS).unref();
    this.#stopWatching = realm.store.changes.subscribe(ACCESS_CHANGED, async ({ user }) => {
      this.#changes++;
      const affected = [...this.#passes].filter(([, pass]) => pass.restsOn(user));
      await Promise.all(affected.map(([slot, pass]) => this.#renew(slot, pass, false)));
    });
  }

  /** For a key or an access token. */
  bearer(secret: string): Verdict | Promise<Verdict> {
    const recent = this.#recentHashes.get(secret);
    const hash = recent ?? hashOf(secret);
    const verdict = this.#fixed.get(hash) ?? this.#known(hash);
    if (verdict instanceof Pass && recent === undefined) this.#recentHashes.set(secret, hash);
    return verdict ?? this.#lookUp(secret, hash);
  }

  /** For the console's cookie. */
  session(secret: string): Verdict | Promise<Verdict> {
    const hash = hashOf(secret);
    const slot = `session ${hash}`;
    return this.#known(slot) ?? this.#admit(slot, () => checkSession(this.realm, hash));
  }

  close(): void {
    clearInterval(this.#sweeper);
    this.#stopWatching();
  }

  #known(slot: string): Verdict | undefined {
    const pass = this.#passes.get(slot);
    if (!pass) return undefined;
    const now = Date.now();
    if (now >= pass.expiresAt) return expiryOf(pass.principal);
    pass.usedAt = now;
    return pass;
  }

  async #lookUp(secret: string, hash: string): Promise<Verdict> {
    const { realm } = this;
    if (OWN_KEY.test(secret)) return this.#admit(hash, () => checkKey(realm, hash));
    const mayBeOwn = realm.settings.issuesTokens && OWN_TOKEN.test(secret);
    const own = mayBeOwn ? await this.#admit(hash, () => checkOwnToken(realm, hash)) : UNKNOWN_KEY;
    // A provider's opaque token can look like one of ours. A mistyped key is never shown to the provider.
    const mayBeForeign = !secret.startsWith('tyk_') && (own === UNKNOWN_KEY || own === UNKNOWN_TOKEN);
    if (!this.#acceptForeign || !mayBeForeign) return own;
    const check = await this.#acceptForeign(secret);
    return typeof check === 'string' ? check : this.#admit(hash, check);
  }

  async #admit(slot: string, check: Check): Promise<Verdict> {
    let changes: number;
    let standing: Standing | string;
    // A revocation that arrives during the reading would otherwise be missed for good.
    do {
      changes = this.#changes;
      standing = await check();
      if (typeof standing === 'string') return standing;
    } while (changes !== this.#changes);
    if (Date.now() >= standing.expiresAt) return expiryOf(standing.principal);
    const raced = this.#passes.get(slot);
    if (raced) return raced;
    const [oldest] = this.#passes;
    if (oldest && this.#passes.size >= MOST_PASSES) this.#end(...oldest);
    const pass = new Pass(standing, check);
    this.#passes.set(slot, pass);
    await this.#noteUse(pass, Date.now());
    return pass;
  }

  async #renew(slot: string, pass: Pass, holdsInDoubt: boolean): Promise<void> {
    const { losses } = pass;
    if (!(await pass.renew().catch(() => holdsInDoubt))) this.#end(slot, pass);
    else if (pass.losses > losses) this.events.emit('loss');
  }

  #sweep(): void {
    const now = Date.now();
    let rechecks = 0;
    this.#recentHashes.clear();
    for (const [slot, pass] of this.#passes) {
      void this.#noteUse(pass, now);
      if (now < pass.expiresAt) {
        if (now - pass.checkedAt > RECHECK_MS && rechecks++ < RECHECKS_A_SWEEP) void this.#renew(slot, pass, true);
      } else if (pass.principal.via !== 'token') {
        this.#end(slot, pass);
      } else if (!pass.isExpired) {
        pass.isExpired = true;
        this.events.emit('loss');
      } else if (now > pass.expiresAt + EXPIRED_TOKEN_KEPT_MS) {
        this.#passes.delete(slot);
      }
    }
  }

  #end(slot: string, pass: Pass): void {
    if (this.#passes.get(slot) === pass) this.#passes.delete(slot);
    pass.end();
    this.events.emit('loss');
  }

  #noteUse(pass: Pass, now: number): Promise<void> | undefined {
    return pass.noteUse(now)?.catch((error) => this.#log.warn(`Cannot store a last use: ${messageOf(error)}`));
  }
}

function fixedPass(principal: Principal): Pass {
  const standing = { principal, expiresAt: Number.POSITIVE_INFINITY };
  return new Pass(standing, async () => standing);
}

function expiryOf({ via }: Principal): string {
  return `The ${via} has expired`;
}
