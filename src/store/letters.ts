import { type Generated, type Kysely, sql } from 'kysely';
import { type Migration, required } from './schema.ts';
import type { Store } from './store.ts';

type Tables = { letters: { id: Generated<number>; time: number; sender: string; recipient: string; body: Uint8Array } };

export const EVERYONE = '*';

const KEPT_MS = 60_000;
const contextOf = (recipient: string): string => `letter ${recipient}`;

export const lettersMigration: Migration = {
  name: 'letters',
  async up(db, types, engine) {
    await db.schema
      .createTable('letters')
      .addColumn('id', types.serial, types.serialKey)
      .addColumn('time', 'bigint', required)
      .addColumn('sender', 'text', required)
      .addColumn('recipient', 'text', required)
      .addColumn('body', types.bytes, required)
      .execute();
    if (engine !== 'postgres') return;
    await sql`create trigger announce before insert on letters for each statement execute function announce_change()`.execute(
      db,
    );
  },
};

/** Sealed messages between the processes that share a store. Those of one sender arrive in order, at most once. */
export class Mailbox<Letter> {
  readonly #store: Store;
  readonly #db: Kysely<Tables>;
  readonly #address: string;
  #lastToEveryone = 0;
  #sending: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.#store = store;
    this.#db = store.tables<Tables>();
    this.#address = store.changes.origin;
  }

  /** Starts delivering, and returns the way to stop. */
  async open(receive: (letter: Letter, sender: string) => void): Promise<() => void> {
    const newest = await this.#db.selectFrom('letters').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst();
    this.#lastToEveryone = newest?.id ?? 0;
    return this.#store.changes.onEachPoll(async () => {
      for (const { sender, recipient, body } of await this.#collect()) {
        receive(this.#store.openJson<Letter>(body, contextOf(recipient)), sender);
      }
    });
  }

  /** Resolves to the letter's id. */
  send(recipient: string, letter: Letter): Promise<number> {
    const body = this.#store.sealJson(letter, contextOf(recipient));
    const insert = this.#db.insertInto('letters').values({ time: Date.now(), sender: this.#address, recipient, body });
    const sent = this.#sending.then(async () => (await insert.returning('id').executeTakeFirstOrThrow()).id);
    this.#sending = sent.catch(() => {});
    return sent;
  }

  /** True when the letter had not been collected, and now never will be. */
  async takeBack(id: number): Promise<boolean> {
    const { numDeletedRows } = await this.#db.deleteFrom('letters').where('id', '=', id).executeTakeFirstOrThrow();
    return numDeletedRows === 1n;
  }

  async deleteOld(): Promise<void> {
    await this.#db
      .deleteFrom('letters')
      .where('time', '<', Date.now() - KEPT_MS)
      .execute();
  }

  async #collect(): Promise<{ id: number; sender: string; recipient: string; body: Uint8Array }[]> {
    const toEveryone = this.#db.selectFrom('letters').selectAll().where('recipient', '=', EVERYONE);
    const shared = await toEveryone.where('id', '>', this.#lastToEveryone).orderBy('id').execute();
    const own = await this.#db.deleteFrom('letters').where('recipient', '=', this.#address).returningAll().execute();
    this.#lastToEveryone = shared.at(-1)?.id ?? this.#lastToEveryone;
    return [...shared.filter(({ sender }) => sender !== this.#address), ...own].sort((a, b) => a.id - b.id);
  }
}
