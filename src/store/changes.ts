import { randomBytes } from 'node:crypto';
import { type Generated, type Kysely, sql } from 'kysely';
import type { JsonObject } from '../protocol/json.ts';
import type { Database } from './database.ts';
import { type Migration, NOTIFY_CHANNEL, required } from './schema.ts';

type Tables = { changes: { id: Generated<number>; time: number; origin: string; topic: string; body: string } };

type Listener = (body: JsonObject) => void | Promise<void>;

// The lock is taken before the id is drawn, so rows become visible in the order of their ids and no reader skips one.
const ANNOUNCE_IN_ORDER = `
  create function announce_change() returns trigger language plpgsql as $$
    begin
      perform pg_advisory_xact_lock(tg_relid::bigint);
      perform pg_notify('${NOTIFY_CHANNEL}', '');
      return null;
    end $$;
  create trigger announce before insert on changes for each statement execute function announce_change()`;

export const changesMigration: Migration = {
  name: 'changes',
  async up(db, types, engine) {
    await db.schema
      .createTable('changes')
      .addColumn('id', types.serial, types.serialKey)
      .addColumn('time', 'bigint', required)
      .addColumn('origin', 'text', required)
      .addColumn('topic', 'text', required)
      .addColumn('body', 'text', required)
      .execute();
    if (engine === 'postgres') await sql.raw(ANNOUNCE_IN_ORDER).execute(db);
  },
};

/** Tells every process that shares the store what changed. A body names a record, and never holds a secret. */
export class Changes {
  /** Names this process among those that share the store. */
  readonly origin: string = randomBytes(9).toString('base64url');
  readonly #database: Database;
  readonly #db: Kysely<Tables>;
  readonly #onError: (error: unknown) => void;
  readonly #listeners = new Map<string, Set<Listener>>();
  readonly #ofAllTopics = new Set<(topic: string, body: JsonObject) => void>();
  readonly #otherReaders = new Set<() => Promise<void>>();
  #lastSeen = 0;
  #polling: 'no' | 'yes' | 'and again' = 'no';
  #isFailing = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(database: Database, onError: (error: unknown) => void) {
    this.#database = database;
    this.#db = database.db.withTables<Tables>();
    this.#onError = onError;
  }

  async start(): Promise<void> {
    const newest = await this.#db.selectFrom('changes').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
    this.#lastSeen = newest?.id ?? 0;
    this.#timer = setInterval(() => this.#poll(), this.#database.pollMs).unref();
    this.#database.listen?.(() => this.#poll());
  }

  /** Resolves once this process's listeners have acted. Other processes follow within a second. */
  async publish(topic: string, body: JsonObject = {}): Promise<void> {
    const row = { time: Date.now(), origin: this.origin, topic, body: JSON.stringify(body) };
    await this.#db.insertInto('changes').values(row).execute();
    await this.#deliver(topic, body);
  }

  subscribe(topic: string, listener: Listener): () => void {
    const listeners = this.#listeners.getOrInsert(topic, new Set()).add(listener);
    return () => listeners.delete(listener);
  }

  /** `listener` hears of a change once the topic's own listeners have acted on it. */
  subscribeToAll(listener: (topic: string, body: JsonObject) => void): () => void {
    this.#ofAllTopics.add(listener);
    return () => this.#ofAllTopics.delete(listener);
  }

  /** Runs `read` whenever changes are looked for, one run at a time. */
  onEachPoll(read: () => Promise<void>): () => void {
    this.#otherReaders.add(read);
    return () => this.#otherReaders.delete(read);
  }

  async deleteBefore(time: number): Promise<void> {
    await this.#db.deleteFrom('changes').where('time', '<', time).execute();
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  async #poll(): Promise<void> {
    if (this.#polling !== 'no') {
      this.#polling = 'and again';
      return;
    }
    do {
      this.#polling = 'yes';
      await this.#readUnseen();
    } while (this.#polling !== 'yes' && this.#timer);
    this.#polling = 'no';
  }

  async #readUnseen(): Promise<void> {
    try {
      const unseen = this.#db.selectFrom('changes').selectAll().where('id', '>', this.#lastSeen);
      for (const { id, origin, topic, body } of await unseen.orderBy('id').execute()) {
        this.#lastSeen = id;
        if (origin !== this.origin) void this.#deliver(topic, JSON.parse(body));
      }
      for (const read of this.#otherReaders) await read();
      this.#isFailing = false;
    } catch (error) {
      if (this.#timer && !this.#isFailing) this.#onError(error);
      this.#isFailing = true;
    }
  }

  async #deliver(topic: string, body: JsonObject): Promise<void> {
    const listeners = [...(this.#listeners.get(topic) ?? [])];
    await Promise.all(listeners.map(async (listener) => listener(body))).catch(this.#onError);
    for (const listener of this.#ofAllTopics) listener(topic, body);
  }
}
