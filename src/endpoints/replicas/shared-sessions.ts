import { hash } from 'node:crypto';
import type { Message, Request } from '../../protocol/jsonrpc.ts';
import { EVERYONE, type Mailbox } from '../../store/letters.ts';
import {
  deleteSession,
  findSession,
  insertSession,
  moveSession,
  readSessionState,
  renewSessions,
  setSessionState,
} from '../../store/mcp-sessions.ts';
import type { Store } from '../../store/store.ts';
import type { Site } from '../mcp/exchange.ts';
import { serveInSession, serveOnStream } from '../mcp/serve.ts';
import type { Session } from '../mcp/session.ts';
import type { Sessions } from '../mcp/sessions.ts';
import { type Letter, messageOfText, type SessionLetter, textOfEncoded, textOfMessage } from './letter.ts';

const bindingOf = ({ principal, workspace, view }: Site): string => JSON.stringify([principal.id, workspace.id, view]);

/** The part of a session's state that a request sets, if any. */
export function subjectOf({ method, params }: Request): string | undefined {
  if (method === 'initialize' || method === 'logging/setLevel') return method;
  const isSubscription = method === 'resources/subscribe' || method === 'resources/unsubscribe';
  return isSubscription && typeof params.uri === 'string' ? `resource ${hash('sha256', params.uri)}` : undefined;
}

/**
 * Each replica keeps its own copy of a legacy session, built by replaying the requests that gave it its state.
 * What a client says that is no request, such as an answer or a cancellation, is told to every copy.
 */
export class SharedSessions {
  readonly #store: Store;
  readonly #mailbox: Mailbox<Letter>;
  readonly #local: Sessions;
  readonly #homes = new WeakMap<Session, string>();
  readonly #copying = new Map<string, Promise<Session | undefined>>();
  #renewedAt = Date.now();

  constructor(store: Store, mailbox: Mailbox<Letter>, local: Sessions) {
    this.#store = store;
    this.#mailbox = mailbox;
    this.#local = local;
  }

  /** Makes a session that was opened here known to the others. One of HTTP+SSE lives and ends with its stream. */
  async share(session: Session, isSse: boolean): Promise<void> {
    const { id, site } = session;
    const home = this.#store.changes.origin;
    await insertSession(this.#store, { id, binding: bindingOf(site), home, is_sse: isSse ? 1 : 0 });
    if (isSse) session.onEnd(() => void deleteSession(this.#store, id).catch(() => {}));
    else this.#join(session, home);
  }

  /** The copy here of a session that any replica opened. */
  async find(id: string, site: Site): Promise<Session | undefined> {
    if (!this.#local.get(id) || this.#copying.has(id)) {
      const copying = this.#copying.getOrInsertComputed(id, () =>
        this.#copy(id, site).finally(() => this.#copying.delete(id)),
      );
      await copying;
    }
    return this.#local.find(id, site);
  }

  homeOf(session: Session): string | undefined {
    return this.#homes.get(session);
  }

  async replaceHome(session: Session, gone: string): Promise<void> {
    const here = this.#store.changes.origin;
    this.#homes.set(session, (await moveSession(this.#store, session.id, gone, here)) ?? here);
  }

  async keepState(session: Session, subject: string, request: Request): Promise<void> {
    const text = textOfMessage(request);
    await setSessionState(
      this.#store,
      session.id,
      subject,
      request.method === 'resources/unsubscribe' ? undefined : text,
    );
    if (request.method !== 'initialize') await this.tellCopies(session, request);
  }

  async tellCopies(session: Session, message: Message): Promise<void> {
    await this.#mailbox.send(EVERYONE, { type: 'hear', session: session.id, text: textOfMessage(message) });
  }

  /** False when there is no such HTTP+SSE session. */
  async passToStream(id: string, site: Site, received: Message | Message[]): Promise<boolean> {
    const record = await findSession(this.#store, id, bindingOf(site));
    if (record?.is_sse)
      await this.#mailbox.send(record.home, { type: 'sse', session: id, text: textOfMessage(received) });
    return record?.is_sse === 1;
  }

  async end({ id }: Session): Promise<void> {
    await deleteSession(this.#store, id);
    await this.#mailbox.send(EVERYONE, { type: 'end', session: id });
  }

  /** Keeps the sessions that were used here since the last time, and drops those that no replica has. */
  async renew(idleSeconds: number): Promise<void> {
    const active = this.#local.all.filter((session) => session.isBusy || session.lastActive >= this.#renewedAt);
    const sinceLast = Date.now() - this.#renewedAt;
    this.#renewedAt += sinceLast;
    // Another replica's last report may be as old as this one's was.
    const oldest = this.#renewedAt - idleSeconds * 1000 - sinceLast;
    await renewSessions(
      this.#store,
      active.map(({ id }) => id),
      oldest,
    );
  }

  receive(letter: SessionLetter): void {
    const session = this.#local.get(letter.session);
    if (!session) return;
    if (letter.type === 'end') session.end();
    else if (letter.type === 'notify') session.notifyHere(letter.text);
    else if (letter.type === 'sse') serveOnStream(messageOfText(letter.text), session);
    else void replay(letter.text, session);
  }

  async #copy(id: string, site: Site): Promise<Session | undefined> {
    const record = await findSession(this.#store, id, bindingOf(site));
    if (!record || record.is_sse) return undefined;
    const [handshake, ...rest] = await readSessionState(this.#store, id);
    const session = handshake && this.#local.create(site, id);
    if (!session) return undefined;
    this.#join(session, record.home);
    await replay(handshake, session);
    // Making a copy is no use of the session, or one that was abandoned might never expire.
    session.lastActive = record.last_active;
    for (const request of rest) void replay(request, session);
    return session;
  }

  #join(session: Session, home: string): void {
    this.#homes.set(session, home);
    session.notifyElsewhere = (message) => {
      this.#mailbox
        .send(EVERYONE, { type: 'notify', session: session.id, text: textOfEncoded(message) })
        .catch(() => {});
    };
  }
}

function replay(text: string | Buffer, session: Session): Promise<void> {
  return new Promise((done) => serveInSession(messageOfText(text), session, { send: () => false, end: () => done() }));
}
