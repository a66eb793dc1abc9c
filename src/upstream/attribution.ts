import type { Caller } from './caller.ts';
import type { Pending } from './pending.ts';

/** A cancelled call may still be running, and so may still speak, for this long. */
const LINGER_MS = 10_000;

/** Sessions tell clients apart. Without one, a principal's clients look alike, and are entitled to the same. */
function clientKey({ principal, client }: Caller): string {
  return client.session ?? `${principal.id} ${client.name}`;
}

/**
 * Works out whose a server's message is when nothing in it says so, as on stdio. It never guesses between clients:
 * the message belongs to a client only if no other has, or lately had, work in flight.
 */
export class Attribution {
  readonly #lingering = new Map<string, number>();

  gaveUpOn(caller: Caller): void {
    this.#forgetOld();
    this.#lingering.set(clientKey(caller), Date.now() + LINGER_MS);
  }

  /** The calls that the message may come from, which are all one client's. */
  among(inFlight: Iterable<Pending>): Pending[] | 'ambiguous' {
    this.#forgetOld();
    const clients = new Set(this.#lingering.keys());
    const calls: Pending[] = [];
    for (const pending of inFlight) {
      if (!pending.caller) continue;
      if (clients.add(clientKey(pending.caller)).size > 1) return 'ambiguous';
      calls.push(pending);
    }
    // A call that waits for an answer, perhaps from a client that will never return, is not the one that speaks.
    const running = calls.filter(({ waitingSince }) => waitingSince === undefined);
    // When all wait, it is a further question of the one that has only just asked.
    if (running.length === 0) return calls.sort((a, b) => Number(b.waitingSince) - Number(a.waitingSince)).slice(0, 1);
    // Two requests without a session may be two windows of one person, and an answer given in one is not the other's.
    return running.length > 1 && running[0]?.caller?.client.session === undefined ? 'ambiguous' : running;
  }

  #forgetOld(): void {
    const now = Date.now();
    for (const [key, until] of this.#lingering) if (until <= now) this.#lingering.delete(key);
  }
}
