import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../protocol/fault.ts';
import type { Store } from '../../store/store.ts';
import {
  ensureTokens,
  type Holding,
  lockTokens,
  noteWantedScope,
  replaceTokens,
  type StoredTokens,
  unlockTokens,
} from '../../store/upstream-tokens.ts';
import { ServerFailure } from '../failure.ts';
import { type Access, bindingOf } from './access.ts';
import type { Flows } from './flows.ts';
import { type OAuthTarget, SignInNeeded, type TokenRefusal, type TokenSource } from './token-source.ts';

export interface HolderParts {
  store: Store;
  holding: Holding;
  environment: NodeJS.ProcessEnv;
  /** The row as this process last read it. */
  known(): StoredTokens<Access> | undefined;
  reread(): Promise<void>;
  /** Keeps the store open until `work` is done: a rotated refresh token that is not stored is lost. */
  finishing<T>(work: () => Promise<T>): Promise<T>;
  /** The command that signs in. */
  command: string;
}

/** Longer than an exchange can take, so a lock lapses only when its process has died. */
const LOCK_MS = 15_000;
const POLL_MS = 40;
const MOST_REFUSALS = 2;
const VERDICT_MS = 60_000;

/** The tokens of one holder for one server. */
export class Holder implements TokenSource {
  readonly target: OAuthTarget;
  readonly #parts: HolderParts;
  readonly #binding: string;
  #renewal: Promise<void> | undefined;
  /** A token that was refused though it was new. Renewing again would not help. */
  #distrusted: { token: string | undefined; until: number } | undefined;
  #verdict: { speaksOAuth: Promise<boolean>; until: number } | undefined;

  constructor(target: OAuthTarget, parts: HolderParts) {
    this.target = target;
    this.#parts = parts;
    this.#binding = bindingOf(target);
  }

  get stored(): StoredTokens<Access> | undefined {
    const row = this.#parts.known();
    return row?.content.binding === this.#binding ? row : undefined;
  }

  get isSignedIn(): boolean {
    const { token, refreshToken, expiresAt = Number.POSITIVE_INFINITY } = this.stored?.content ?? {};
    return token !== undefined && !this.#isDistrusted(token) && (refreshToken !== undefined || expiresAt > Date.now());
  }

  async flows(): Promise<Flows> {
    return new (await import('./flows.ts')).Flows(this.target, this.#parts.environment);
  }

  current(): string | undefined | Promise<string | undefined> {
    const access = this.stored?.content;
    const isDue = access?.renewAt !== undefined && access.renewAt <= Date.now();
    if (isDue && this.#canRenew(access)) return this.#renewEarly(access);
    if (access?.token !== undefined || this.target.tokenUrl === undefined) return access?.token;
    return this.#firstToken();
  }

  async refused(refusal: TokenRefusal): Promise<boolean> {
    const { status, challenge, token, earlier } = refusal;
    if (status === 403) return this.#stepUp(refusal);
    await this.#parts.reread();
    const access = this.stored?.content;
    if (earlier < MOST_REFUSALS && access?.token !== undefined && access.token !== token) return true;
    if (earlier > 0 && token !== undefined) this.#distrusted = { token, until: Date.now() + VERDICT_MS };
    if (earlier === 0 && this.#canRenew(access) && !this.#isDistrusted(token)) {
      await this.#renew(access?.token, challenge);
      if (this.stored?.content.token !== undefined) return true;
    }
    if (this.#isMachine || (!access && this.target.isGuess && !(await this.#speaksOAuth(challenge)))) return false;
    throw this.#signInNeeded(challenge, access ? 'needs a new sign-in' : 'needs a sign-in');
  }

  get #isMachine(): boolean {
    return this.target.grant === 'client_credentials';
  }

  #canRenew(access: Access | undefined): boolean {
    return this.#isMachine || access?.refreshToken !== undefined;
  }

  #isDistrusted(token: string | undefined): boolean {
    return this.#distrusted !== undefined && this.#distrusted.token === token && this.#distrusted.until > Date.now();
  }

  /** While the old token lasts, a failure to renew it is no failure of the call. */
  async #renewEarly({ token, expiresAt = 0 }: Access): Promise<string | undefined> {
    await this.#renew(token, undefined).catch((error) => (expiresAt > Date.now() ? undefined : Promise.reject(error)));
    return this.stored?.content.token ?? this.current();
  }

  /** An API with given endpoints is not tried without a token, since it may not answer with a challenge. */
  async #firstToken(): Promise<string> {
    await (this.#isMachine ? this.#renew(undefined, undefined) : this.#parts.reread());
    const token = this.stored?.content.token;
    if (token === undefined) throw this.#signInNeeded(undefined, 'needs a sign-in');
    return token;
  }

  /** Scopes that were asked for already are not asked for again, so a step-up cannot loop. */
  async #stepUp({ challenge, token, earlier }: TokenRefusal): Promise<boolean> {
    if (!challenge?.includes('insufficient_scope') || earlier >= MOST_REFUSALS) return false;
    const { scope = '' } = (await import('./flows.ts')).readChallenge(challenge);
    await this.#parts.reread();
    const { stored } = this;
    const asked = stored?.content.scope?.split(' ') ?? [];
    if (scope.split(' ').every((each) => each === '' || asked.includes(each))) {
      return stored?.content.token !== undefined && stored.content.token !== token;
    }
    if (this.#isMachine) return this.#renew(stored?.content.token, challenge).then(() => true);
    if (stored) await noteWantedScope(this.#parts.store, stored, scope);
    throw this.#signInNeeded(challenge, `needs a sign-in with more scopes (${scope.slice(0, 200)})`);
  }

  #speaksOAuth(challenge: string | undefined): Promise<boolean> {
    if (!this.#verdict || this.#verdict.until < Date.now()) {
      const speaksOAuth = this.flows().then((flows) => flows.speaksOAuth(challenge));
      this.#verdict = { speaksOAuth, until: Date.now() + VERDICT_MS };
    }
    return this.#verdict.speaksOAuth;
  }

  /** Resolves once `stale` is no longer the stored token, whichever process saw to that. */
  #renew(stale: string | undefined, challenge: string | undefined): Promise<void> {
    this.#renewal ??= this.#takeTurn(stale, challenge).finally(() => {
      this.#renewal = undefined;
    });
    return this.#renewal;
  }

  async #takeTurn(stale: string | undefined, challenge: string | undefined): Promise<void> {
    const { store, holding, known, reread, finishing } = this.#parts;
    const flows = await this.flows();
    if (this.#isMachine && !known()) await ensureTokens(store, holding, { binding: this.#binding });
    for (;;) {
      await reread();
      const row = this.#isMachine ? known() : this.stored;
      if (!row || this.stored?.content.token !== stale) return;
      if (await finishing(() => this.#exchange(row, flows, challenge))) return;
      await sleep(POLL_MS);
    }
  }

  /** False when another process was first. */
  async #exchange(row: StoredTokens<Access>, flows: Flows, challenge: string | undefined): Promise<boolean> {
    const { store } = this.#parts;
    if (!(await lockTokens(store, row, LOCK_MS))) return false;
    const access = row.content.binding === this.#binding ? row.content : { binding: this.#binding };
    try {
      await replaceTokens(
        store,
        row,
        await (this.#isMachine ? flows.asClient(access, challenge) : flows.refresh(access)),
      );
      return true;
    } catch (error) {
      await unlockTokens(store, row);
      throw new ServerFailure('rejected', `could not be given a token: ${messageOf(error).slice(0, 500)}`);
    }
  }

  #signInNeeded(challenge: string | undefined, complaint: string): SignInNeeded {
    return new SignInNeeded(this.target, challenge, complaint, this.#parts.command);
  }
}
