import { randomUUID } from 'node:crypto';
import { toolSettings } from '../config/selection.ts';
import { messageOf } from '../protocol/fault.ts';
import { HOLDS_LAST_MS, readOthersHolds, renewHolds, saveHolds } from '../store/holds.ts';
import type { Store } from '../store/store.ts';
import type { Log } from '../telemetry/log.ts';
import { HOW_TO_REVIEW } from '../views/hold-notice.ts';
import { type Listed, listedIn, toolOf } from '../views/listed.ts';
import { Review, type Verdict } from '../views/review.ts';
import type { Source } from '../views/view.ts';
import type { Ledger } from './ledger.ts';

/** Its body is `{workspace}`. */
const HOLDS_CHANGED = 'holds';
const MOST_LOGGED = 100;

export interface Held extends Listed, Required<Verdict> {
  server: string;
  identity: string;
}

export interface HoldsParts {
  workspace: string;
  store: Store;
  log: Log;
  ledger: Ledger;
  sources(): Source[];
}

const keyOf = ({ server, fingerprint }: Held): string => `${fingerprint} ${server}`;

/** Makes holds known: in the log, and to the other processes that share the store. */
export class Holds {
  readonly #parts: HoldsParts;
  readonly #origin = randomUUID();
  #reported = new Set<string>();
  #pending: NodeJS.Immediate | undefined;
  #renewal: NodeJS.Timeout | undefined;
  #writing: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(parts: HoldsParts) {
    this.#parts = parts;
  }

  /** What is held here or in any running process, and has not been accepted since. */
  async list(): Promise<Held[]> {
    const { store, workspace, ledger } = this.#parts;
    const others = await readOthersHolds<Held>(store, workspace, this.#origin);
    const sources = this.#parts.sources();
    const stillHeld = others.filter((held) => {
      const source = sources.find(({ server }) => server.name === held.server);
      if (!source || ledger.keyOf(source).identity !== held.identity) return false;
      return ledger.standingOf(source, held.fingerprint, toolOf(held)) !== 'accepted';
    });
    return [...new Map([...stillHeld, ...this.#heldIn(sources)].map((held) => [keyOf(held), held])).values()];
  }

  /** Call when a catalog, the ledger or the configuration has changed. */
  refresh(): void {
    if (!this.#isClosed) this.#pending ??= setImmediate(() => this.#report());
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearImmediate(this.#pending);
    if (this.#reported.size > 0) this.#save([]);
    await this.#writing;
  }

  #heldIn(chosen: Source[]): Held[] {
    const { ledger, sources } = this.#parts;
    const review = new Review(sources(), ledger);
    return chosen.flatMap((source) => {
      const { name: server, catalog } = source.server;
      const { identity } = ledger.keyOf(source);
      return (catalog ? listedIn(catalog) : []).flatMap((listed) => {
        const { hold, ...verdict } = review.verdictOf(source, listed.definition, toolOf(listed));
        const isHidden =
          hold && listed.kind === 'tool' && !toolSettings(server, source.config, {}, listed.name).allowed;
        return hold && !isHidden ? { ...listed, ...verdict, hold, server, identity } : [];
      });
    });
  }

  #report(): void {
    this.#pending = undefined;
    const held = this.#heldIn(this.#parts.sources().filter(({ server }) => server.state !== 'idle'));
    const fresh = held.filter((each) => !this.#reported.has(keyOf(each)));
    if (fresh.length === 0 && held.length === this.#reported.size) return;
    for (const { server, kind, name, hold } of fresh.slice(0, MOST_LOGGED)) {
      const what = kind === 'instructions' ? 'The text of its instructions' : `The ${kind} ${name.slice(0, 100)}`;
      this.#parts.log.warn(`${what} is held: ${hold.reason}. ${HOW_TO_REVIEW}`, { server });
    }
    if (fresh.length > MOST_LOGGED) this.#parts.log.warn(`${fresh.length - MOST_LOGGED} more are held`);
    this.#reported = new Set(held.map(keyOf));
    this.#save(held);
  }

  #save(held: Held[]): void {
    const { store, workspace } = this.#parts;
    this.#write(async () => {
      await saveHolds(store, workspace, this.#origin, held);
      await store.changes.publish(HOLDS_CHANGED, { workspace });
    });
    clearInterval(this.#renewal);
    if (held.length === 0) return;
    const renew = (): void => this.#write(() => renewHolds(store, workspace, this.#origin));
    this.#renewal = setInterval(renew, HOLDS_LAST_MS / 3).unref();
  }

  #write(work: () => Promise<void>): void {
    const warn = (error: unknown): void => this.#parts.log.warn(`Cannot store the holds: ${messageOf(error)}`);
    this.#writing = this.#writing.then(work).catch(warn);
  }
}
