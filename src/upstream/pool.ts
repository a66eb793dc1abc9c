import type { Cancellation } from '../protocol/cancellation.ts';
import { Fault } from '../protocol/fault.ts';

/** A thread or process that does one job at a time. */
export interface Pooled {
  /** Whether it may be given another job. */
  readonly isUsable: boolean;
  end(): void;
}

/** Members with the same key can do each other's jobs. */
export interface Kind<Member> {
  key: string;
  create(): Member;
}

interface Seat<Member> {
  key: string;
  member: Member;
  /** Present while it is idle. */
  retirement?: NodeJS.Timeout;
}

interface Waiter<Member> {
  kind: Kind<Member>;
  resolve(seat: Seat<Member>): void;
  reject(error: Error): void;
}

const IDLE_MS = 60_000;
/** Most jobs take far less time than starting a member, so the pool grows only when the queue has stood this long. */
const GROWTH_MS = 25;
const LONGEST_WAIT_MS = 30_000;
const LONGEST_QUEUE = 1000;

/** Lends out members, starts them as they are needed, and ends those that stay idle. */
export class Pool<Member extends Pooled> {
  readonly #most: number;
  readonly #queue: Waiter<Member>[] = [];
  #seats: Seat<Member>[] = [];
  #growth: NodeJS.Timeout | undefined;
  #movedAt = 0;
  #isClosed = false;

  constructor(most: number) {
    this.#most = most;
  }

  /** A member whose job is cancelled or throws is ended, since it may still be at work. */
  async use<T>(kind: Kind<Member>, cancellation: Cancellation, job: (member: Member) => Promise<T>): Promise<T> {
    if (cancellation.reason) throw cancellation.reason;
    const seat = this.#takeIdle(kind.key) ?? (await this.#wait(kind, cancellation));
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

  #takeIdle(key: string): Seat<Member> | undefined {
    const seat = this.#seats.find((each) => each.retirement && each.key === key && each.member.isUsable);
    if (!seat) return undefined;
    clearTimeout(seat.retirement);
    seat.retirement = undefined;
    return seat;
  }

  #wait(kind: Kind<Member>, cancellation: Cancellation): Promise<Seat<Member>> {
    if (this.#isClosed) throw new Fault('failed', 'The gateway is stopping.');
    if (this.#queue.length >= LONGEST_QUEUE)
      throw new Fault('failed', 'Too many calls are waiting. Try again shortly.');
    let stopListening = (): void => {};
    return new Promise<Seat<Member>>((resolve, reject) => {
      const waiter = { kind, resolve, reject };
      if (this.#queue.push(waiter) === 1) this.#movedAt = performance.now();
      stopListening = cancellation.onCancel((reason) => {
        const place = this.#queue.indexOf(waiter);
        if (place >= 0) this.#queue.splice(place, 1);
        reject(reason);
      });
      if (!this.#seats.some(({ key }) => key === kind.key)) this.#grow();
      this.#growth ??= setInterval(() => this.#review(), GROWTH_MS);
    }).finally(stopListening);
  }

  #review(): void {
    const stood = performance.now() - this.#movedAt;
    if (stood >= LONGEST_WAIT_MS) this.#refuseWaiters(`All ${this.#most} workers are busy. Try again shortly.`);
    else if (stood >= GROWTH_MS) this.#grow();
    if (this.#queue.length > 0) return;
    clearInterval(this.#growth);
    this.#growth = undefined;
  }

  #grow(): void {
    const idle = this.#seats.find(({ retirement }) => retirement);
    if (idle && this.#seats.length >= this.#most) this.#remove(idle);
    const waiter = this.#seats.length < this.#most ? this.#queue.shift() : undefined;
    if (!waiter) return;
    this.#movedAt = performance.now();
    try {
      const seat = { key: waiter.kind.key, member: waiter.kind.create() };
      this.#seats.push(seat);
      waiter.resolve(seat);
    } catch (error) {
      waiter.reject(error as Error);
    }
  }

  #release(seat: Seat<Member>): void {
    const [first] = this.#queue;
    if (!seat.member.isUsable || this.#isClosed) return this.#remove(seat);
    if (first?.kind.key === seat.key) this.#movedAt = performance.now();
    const place = this.#queue.findIndex(({ kind }) => kind.key === seat.key);
    if (place >= 0) this.#queue.splice(place, 1)[0]?.resolve(seat);
    else seat.retirement = setTimeout(() => this.#remove(seat), IDLE_MS).unref();
  }

  #remove(seat: Seat<Member>): void {
    clearTimeout(seat.retirement);
    this.#seats = this.#seats.filter((each) => each !== seat);
    seat.member.end();
  }

  #refuseWaiters(message: string): void {
    for (const waiter of this.#queue.splice(0)) waiter.reject(new Fault('failed', message));
  }
}
