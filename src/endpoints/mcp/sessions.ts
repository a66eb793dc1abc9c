import type { Limits } from '../../config/limits.ts';
import { mayUseView } from '../../identity/principal.ts';
import type { Site } from './exchange.ts';
import { Session } from './session.ts';

/** Under pressure, a session that has been quiet this long makes room for a new one. */
const EVICTABLE_AFTER_MS = 10_000;

/** The legacy sessions of one HTTP server. Few clients say goodbye, so sessions expire and their number is capped. */
export class Sessions {
  readonly #limits: () => Limits;
  readonly #open = new Map<string, Session>();

  constructor(limits: () => Limits) {
    this.#limits = limits;
  }

  get all(): Session[] {
    return [...this.#open.values()];
  }

  /** For what comes from the gateway itself. A client's id goes through `find`. */
  get(id: string): Session | undefined {
    return this.#open.get(id);
  }

  /** Nothing when the table is full of sessions in use. */
  create(site: Site, id?: string): Session | undefined {
    if (this.#open.size >= this.#limits().max_sessions) this.#quietest()?.end();
    if (this.#open.size >= this.#limits().max_sessions) return undefined;
    const session = new Session(site, (ended) => this.#open.delete(ended.id), id);
    this.#open.set(session.id, session);
    return session;
  }

  /** Another principal's session, or another view's, is as unknown as one that never was. */
  find(id: string, { principal, workspace, view }: Site): Session | undefined {
    const session = this.#open.get(id);
    const site = session?.site;
    return site?.principal.id === principal.id && site.workspace === workspace && site.view === view
      ? session
      : undefined;
  }

  expire(): void {
    const oldest = Date.now() - this.#limits().session_idle_seconds * 1000;
    for (const session of this.#open.values()) if (!session.isBusy && session.lastActive < oldest) session.end();
  }

  /** Ends those whose principal has lost the view. */
  endUngranted(): void {
    for (const session of this.#open.values())
      if (!mayUseView(session.site.principal, session.site.view)) session.end();
  }

  endAll(): void {
    for (const session of this.#open.values()) session.end();
  }

  #quietest(): Session | undefined {
    let quietest: Session | undefined;
    let since = Date.now() - EVICTABLE_AFTER_MS;
    for (const session of this.#open.values()) {
      if (session.isBusy || session.lastActive >= since) continue;
      quietest = session;
      since = session.lastActive;
    }
    return quietest;
  }
}
