import type { Caller } from './caller.ts';
import type { Pending } from './pending.ts';
import type { Sources } from './relay.ts';

/** A cancelled call may still be running, and so may still speak, for this long. */
const LINGER_MS = 10_000;

/** Sessions tell clients apart. Without one, a principal's clients look alike. */
function clientOf({ principal, client }: Caller): string {
  return client.session ?? principal.id;
}

/** It waits for a retry that may never come. */
function isParked({ caller, waitingSince }: Pending): boolean {
  return waitingSince !== undefined && caller?.client.session === undefined;
}

/**
 * Works out whose a server's message is when nothing in it says so, as on stdio. The message belongs to a client
 * only if no other has, or lately had, work running. A parked call is not running, but still shuts out other principals.
 */
export class Attribution {
  readonly #lingering = new Map<string, number>();

  gaveUpOn(caller: Caller): void {
    this.#forgetOld();
    this.#lingering.set(clientOf(caller), Date.now() + LINGER_MS);
  }

  among(inFlight: Pending[]): Sources {
    this.#forgetOld();
    const calls = inFlight.filter(({ caller }) => caller);
    if (new Set(calls.map(({ caller }) => caller?.principal.id)).size > 1) return 'ambiguous';
    const running = calls.filter((call) => !isParked(call));
    // When all are parked, it is a further question of the one that has only just asked.
    const likely = running.length > 0 ? running : calls.sort(latestToAskFirst).slice(0, 1);
    const clients = new Set([...this.#lingering.keys(), ...likely.map(({ caller }) => caller && clientOf(caller))]);
    // Two requests without a session may come from two clients.
    const isOneClient = clients.size <= 1 && (likely.length <= 1 || likely[0]?.caller?.client.session !== undefined);
    return isOneClient ? likely.sort(latestToAskFirst) : 'ambiguous';
  }

  #forgetOld(): void {
    const now = Date.now();
    for (const [key, until] of this.#lingering) if (until <= now) this.#lingering.delete(key);
  }
}

/** Those that have not asked at all come before them. */
function latestToAskFirst(a: Pending, b: Pending): number {
  return (b.waitingSince ?? Number.MAX_VALUE) - (a.waitingSince ?? Number.MAX_VALUE);
}
