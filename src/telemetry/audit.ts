import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../protocol/fault.ts';
import { type AuditRow, auditWriter, MOST_ROWS_AT_ONCE } from '../store/audit.ts';
import type { Store } from '../store/store.ts';
import type { Log } from './log.ts';

const OUTAGE_LIMIT_MS = 30_000;
const RETRY_MS = 250;
const MAX_WAITING_BATCHES = 1000;

interface Batch {
  rows: AuditRow[];
  /** Whether the rows were committed in time. Late ones are still written when the store is back. */
  committed: Promise<boolean>;
  settle(committed: boolean): void;
}

/** The audit log. Rows that arrive in one turn of the event loop share a commit. */
export class Audit {
  readonly #insert: (rows: AuditRow[]) => Promise<unknown>;
  readonly #log: Log;
  readonly #waiting: Batch[] = [];
  #filling: Batch | undefined;
  #writing: Promise<void> | undefined;
  #outage: { since: number; cause: string } | undefined;
  #closing = false;

  constructor(store: Store, log: Log) {
    this.#insert = auditWriter(store);
    this.#log = log;
  }

  /** Why new calls must be refused, when the store has been out for too long. */
  get unavailable(): string | undefined {
    if (!this.#outage) return undefined;
    const tooLong = Date.now() - this.#outage.since > OUTAGE_LIMIT_MS || this.#waiting.length >= MAX_WAITING_BATCHES;
    return tooLong ? this.#outage.cause : undefined;
  }

  /** Resolves to true once the row is committed, or to false once the store has been out for too long. */
  record(row: AuditRow): Promise<boolean> {
    if (this.#outage && this.#waiting.length >= MAX_WAITING_BATCHES) return Promise.resolve(false);
    const batch = this.#filling ?? this.#newBatch();
    if (batch.rows.push(row) === MOST_ROWS_AT_ONCE) this.#filling = undefined;
    return batch.committed;
  }

  /** For the way out: writes what waits, and gives up at the first failure. */
  async flush(): Promise<void> {
    this.#closing = true;
    this.#startWriting();
    await this.#writing;
  }

  #newBatch(): Batch {
    const { promise: committed, resolve: settle } = Promise.withResolvers<boolean>();
    this.#filling = { rows: [], committed, settle };
    if (this.#waiting.push(this.#filling) === 1) setImmediate(this.#gather, this.#filling, 0);
    return this.#filling;
  }

  /** Waits for as long as each turn of the event loop brings more rows, which a lone caller does not notice. */
  readonly #gather = (batch: Batch, rowsBefore: number): void => {
    const isGrowing = batch === this.#filling && batch.rows.length > rowsBefore;
    if (isGrowing) setImmediate(this.#gather, batch, batch.rows.length);
    else this.#startWriting();
  };

  #startWriting(): void {
    if (this.#waiting.length > 0) this.#writing ??= this.#write();
  }

  async #write(): Promise<void> {
    for (let batch = this.#waiting[0]; batch; batch = this.#waiting[0]) {
      if (batch === this.#filling) this.#filling = undefined;
      try {
        await this.#insert(batch.rows);
        if (this.#outage) this.#log.info('The audit log is being written again');
        this.#outage = undefined;
        this.#waiting.shift();
        batch.settle(true);
      } catch (error) {
        await this.#afterFailure(messageOf(error));
      }
    }
    this.#writing = undefined;
  }

  async #afterFailure(cause: string): Promise<void> {
    if (!this.#outage) this.#log.error(`Cannot write the audit log: ${cause}`);
    this.#outage = { since: this.#outage?.since ?? Date.now(), cause };
    if (this.unavailable || this.#closing) for (const batch of this.#waiting) batch.settle(false);
    if (this.#closing) this.#waiting.length = 0;
    else await sleep(RETRY_MS);
  }
}
