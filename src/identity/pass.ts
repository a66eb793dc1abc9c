import { excess } from './allowance.ts';
import type { Check, Standing } from './credential.ts';
import { NOTHING, type Principal } from './principal.ts';

/** How stale a key's or client's stored "last used" may be. */
const USE_NOTED_EVERY_MS = 60_000;

/** A credential that was accepted, kept in memory and in step with the store. */
export class Pass {
  /** Changed in place, so that whatever holds it sees a narrower grant at once. */
  readonly principal: Principal;
  /** Counts the times that it lost something. */
  losses = 0;
  isExpired = false;
  usedAt: number = Date.now();
  checkedAt: number = Date.now();
  readonly #check: Check;
  #standing: Standing;
  #notedAt = 0;
  #isEnded = false;
  #lastRenewal: Promise<unknown> = Promise.resolve();

  constructor(standing: Standing, check: Check) {
    this.principal = standing.principal;
    this.#standing = standing;
    this.#check = check;
  }

  get expiresAt(): number {
    return this.#standing.expiresAt;
  }

  /** Whether it may be presented at this view, or without one at the gateway's other endpoints. */
  isMeantFor(view: string | undefined): boolean {
    return this.#standing.onlyAt === undefined || this.#standing.onlyAt === view;
  }

  restsOn(user: unknown): boolean {
    return user === this.principal.user || user === this.#standing.restsOn;
  }

  /** False when it no longer holds. Readings take turns, or an older one could overwrite a newer. */
  renew(): Promise<boolean> {
    const renewal = this.#lastRenewal.then(() => this.#renew());
    this.#lastRenewal = renewal.catch(() => {});
    this.checkedAt = Date.now();
    return renewal;
  }

  end(): void {
    this.#isEnded = true;
    Object.assign(this.principal, NOTHING);
    this.losses++;
  }

  /** Stores the last use, at once the first time and then seldom. */
  noteUse(now: number): Promise<void> | undefined {
    if (this.usedAt <= this.#notedAt || now - this.#notedAt < USE_NOTED_EVERY_MS) return undefined;
    this.#notedAt = now;
    return this.#standing.noteUse?.(this.usedAt);
  }

  async #renew(): Promise<boolean> {
    const standing = await this.#check();
    if (this.#isEnded || typeof standing === 'string') return false;
    if (standing.principal.workspace !== this.principal.workspace) return false;
    if (excess(this.principal, standing.principal)) this.losses++;
    Object.assign(this.principal, standing.principal);
    this.#standing = standing;
    return true;
  }
}
