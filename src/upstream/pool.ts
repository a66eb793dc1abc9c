import type { Cancellation } from '../protocol/cancellation.ts';
import { Fault } from '../protocol/fault.ts';

/** A thread or process that does one job at a time. */
export interface Pooled {
  /** Whether it may be given another job. */
  readonly isUsable: boolean;
  end(): void;
}

/** What a job needs, and for whom. Members with the same key can do each other's jobs. */
export interface Need<Member> {
  key: string;
  principal: string;
  create(): Member;
}

interface Seat<Member> {
  key: string;
  member: Member;
  /** Whose job it does, unless it is idle. */
  principal?: string;
  retirement?: NodeJS.Timeout;
}

interface Waiter<Member> {
  need: Need<Member>;
  resolve(seat: Seat<Member>): void;
  reject(error: Error): void;
}

const IDLE_MS = 60_000;
/** Most jobs take far less time than starting a member, so the pool grows only when the queue has stood this long. */
const GROWTH_MS = 25;
const LONGEST_WAIT_MS = 30_000;
const LONGEST_QUEUE = 1000;

/**
 * Lends out members, starts them as they are needed, and ends those that stay idle. A principal gets another only while
 * they have fewer than are left, so one can take half, a second half of the rest, and a newcomer finds room.
 */
export class Pool<Member extends Pooled> {
  readonly #most: number;
  /** By principal. None is empty, and the one that was served longest ago comes first. */
  readonly #queues = new Map<string, Waiter<Member>[]>();
  #seats: Seat<Member>[] = [];
  #growth: NodeJS.Timeout | undefined;
  #movedAt = 0;
  #isClosed = false;

  constructor(most: number) {
    this.#most = most;
  }

  /** A member whose job is cancelled or throws is ended, since it may still be at work. */
  async use<T>(need: Need<Member>, cancellation: Cancellation, job: (member: Member) => Promise<T>): Promise<T> {
    if (cancellation.reason) throw cancellation.reason;
    const idle = this.#hasRoomFor(need.principal) ? this.#takeIdle(need) : undefined;
    const seat = idle ?? (await this.#wait(need, cancellation));
    try {
      const result = await cancellation.race(job(seat.member));
      this.#release(seat);
      return result;
    } catch (error) {
      this.#remove(seat);
      throw error;
    }
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#growth);
    this.#refuseWaiters('The gateway is stopping.');
    for (const seat of this.#seats) this.#remove(seat);
  }

  #hasRoomFor(principal: string): boolean {
    const busy = this.#seats.filter((seat) => seat.principal !== undefined);
    return busy.filter((seat) => seat.principal === principal).length < this.#most - busy.length;
  }

  #takeIdle({ key, principal }: Need<Member>): Seat<Member> | undefined {
    const seat = this.#seats.find((each) => each.principal === undefined && each.key === key && each.member.isUsable);
    if (!seat) return undefined;
    clearTimeout(seat.retirement);
    seat.principal = principal;
    return seat;
  }

  #wait(need: Need<Member>, cancellation: Cancellation): Promise<Seat<Member>> {
    const queue = this.#queues.get(need.principal) ?? [];
    if (this.#isClosed) throw new Fault('failed', 'The gateway is stopping.');
    if (queue.length >= LONGEST_QUEUE) throw new Fault('failed', 'Too many calls are waiting. Try again shortly.');
    let stopListening = (): void => {};
    return new Promise<Seat<Member>>((resolve, reject) => {
      const waiter = { need, resolve, reject };
      if (this.#queues.size === 0) this.#movedAt = performance.now();
      queue.push(waiter);
      this.#queues.set(need.principal, queue);
      stopListening = cancellation.onCancel((reason) => {
        this.#leave(waiter);
        reject(reason);
      });
      if (!this.#seats.some(({ key }) => key === need.key)) this.#serveNext(true);
      this.#growth ??= setInterval(() => this.#review(), GROWTH_MS);
    }).finally(stopListening);
  }

  /** Its principal's other waiters go behind those of everyone else. */
  #leave(waiter: Waiter<Member>): void {
    const { principal } = waiter.need;
    const others = this.#queues.get(principal)?.filter((each) => each !== waiter) ?? [];
    this.#queues.delete(principal);
    if (others.length > 0) this.#queues.set(principal, others);
  }

  #review(): void {
    const stood = performance.now() - this.#movedAt;
    if (stood >= LONGEST_WAIT_MS) this.#refuseWaiters('All the workers that you may use are busy. Try again shortly.');
    else if (stood >= GROWTH_MS) this.#serveNext(true);
    if (this.#queues.size > 0) return;
    clearInterval(this.#growth);
    this.#growth = undefined;
  }

  #serveNext(mayGrow: boolean): void {
    const waiter = [...this.#queues].find(([principal]) => this.#hasRoomFor(principal))?.[1][0];
    if (!waiter) return;
    const idle = this.#takeIdle(waiter.need);
    if (!idle && !mayGrow) return;
    this.#leave(waiter);
    this.#movedAt = performance.now();
    try {
      waiter.resolve(idle ?? this.#add(waiter.need));
    } catch (error) {
      waiter.reject(error as Error);
    }
  }

  #add({ key, principal, create }: Need<Member>): Seat<Member> {
    const idle = this.#seats.find((seat) => seat.principal === undefined);
    if (idle && this.#seats.length >= this.#most) this.#remove(idle);
    const seat = { key, principal, member: create() };
    this.#seats.push(seat);
    return seat;
  }

  #release(seat: Seat<Member>): void {
    if (!seat.member.isUsable || this.#isClosed) return this.#remove(seat);
    seat.principal = undefined;
    this.#serveNext(false);
    if (seat.principal === undefined) seat.retirement = setTimeout(() => this.#remove(seat), IDLE_MS).unref();
  }

  #remove(seat: Seat<Member>): void {
    clearTimeout(seat.retirement);
    this.#seats = this.#seats.filter((each) => each !== seat);
    seat.member.end();
  }

  #refuseWaiters(message: string): void {
    for (const waiter of [...this.#queues.values()].flat()) waiter.reject(new Fault('failed', message));
    this.#queues.clear();
  }
}
