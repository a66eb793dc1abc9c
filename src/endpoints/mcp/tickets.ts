import { randomBytes } from 'node:crypto';
import type { Site } from './exchange.ts';

export interface Terms {
  seconds: number;
  /** How many tickets one principal may hold. Their oldest lapses to make room. */
  most: number;
  onLapse(): void;
}

interface Entry<T> {
  value: T;
  view: string;
  timer: NodeJS.Timeout;
  onLapse(): void;
}

/**
 * Work that waits in this process for its client to come back. A ticket is the process's name and 256 random bits,
 * so it cannot be forged, and it is good only for the principal and the view that it was issued to.
 */
export class Tickets<T> {
  readonly #byPrincipal = new Map<string, Map<string, Entry<T>>>();

  issue(site: Site, value: T, { seconds, most, onLapse }: Terms): string {
    const ticket = `${site.workspace.process}.${randomBytes(32).toString('base64url')}`;
    const held = this.#byPrincipal.get(site.principal.id) ?? new Map<string, Entry<T>>();
    const lapse = (which: string): void => this.#remove(site, which)?.onLapse();
    const timer = setTimeout(lapse, seconds * 1000, ticket).unref();
    this.#byPrincipal.set(site.principal.id, held.set(ticket, { value, view: site.view, timer, onLapse }));
    for (const oldest of held.keys()) {
      if (held.size <= most) break;
      lapse(oldest);
    }
    return ticket;
  }

  find({ principal, view }: Site, ticket: string): T | undefined {
    const entry = this.#byPrincipal.get(principal.id)?.get(ticket);
    return entry?.view === view ? entry.value : undefined;
  }

  redeem(site: Site, ticket: string): void {
    this.#remove(site, ticket);
  }

  #remove({ principal }: Site, ticket: string): Entry<T> | undefined {
    const held = this.#byPrincipal.get(principal.id);
    const entry = held?.get(ticket);
    clearTimeout(entry?.timer);
    held?.delete(ticket);
    if (held?.size === 0) this.#byPrincipal.delete(principal.id);
    return entry;
  }
}

/** The process in which a ticket's work waits. */
export function holderOf(ticket: unknown): string | undefined {
  return typeof ticket === 'string' ? /^([\w-]{12})\.[\w-]{43}$/.exec(ticket)?.[1] : undefined;
}

/** One table for each workspace, made when it is first needed. */
export function ticketsByWorkspace<T>(): (site: Site) => Tickets<T> {
  const tables = new WeakMap<object, Tickets<T>>();
  return ({ workspace }) => {
    return tables.getOrInsertComputed(workspace, () => new Tickets<T>());
  };
}
