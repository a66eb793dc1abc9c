import { messageOf } from '../protocol/fault.ts';
import type { JsonObject } from '../protocol/json.ts';
import { isAtLeast, type LogLevel } from '../protocol/logging.ts';
import type { Payload } from '../protocol/payload.ts';
import type { Caller } from './caller.ts';
import { ServerFailure, SessionLost } from './failure.ts';
import { initialize } from './handshake.ts';
import type { Peer } from './peer.ts';
import type { DialContext } from './server.ts';
import type { TaskRequest } from './tasks.ts';

/** What a legacy server remembers of Toolyard: the handshake, a log level and subscriptions. It may forget them. */
export class LegacySession {
  readonly #peer: Peer;
  readonly #context: DialContext;
  #opened: Promise<unknown> = Promise.resolve();
  #subscribed = new Set<string>();
  #logLevel: LogLevel | undefined;
  #levelSent: Promise<void> | undefined;

  constructor(peer: Peer, context: DialContext) {
    this.#peer = peer;
    this.#context = context;
    peer.sessionLost = (): void => {
      this.#renew(this.#opened).catch((error) => peer.closed(new ServerFailure('lost', messageOf(error))));
    };
  }

  request(method: string, params: JsonObject, caller?: Caller): Promise<Payload> {
    const sentIn = this.#opened;
    const answer = this.#send(method, params, caller);
    if (this.#peer.transport.name !== 'http') return answer;
    return answer.catch(async (error) => {
      if (!(error instanceof SessionLost)) throw error;
      await (caller?.cancellation.race(this.#renew(sentIn)) ?? this.#renew(sentIn));
      return this.#send(method, params, caller);
    });
  }

  /** A task goes with its session, and its result may take as long as the task. */
  readonly aboutTask: TaskRequest = (method, params, caller) =>
    this.#peer.request(method, params, { revision: this.#peer.revision, caller, untimed: method === 'tasks/result' });

  /** The server logs from the lowest level that any caller has wanted. Each caller's own is applied at their edge. */
  logFrom(wanted: LogLevel): Promise<void> | undefined {
    // Callers who set no level hear `info`, so nobody else's may silence that.
    const level = wanted === 'debug' ? wanted : 'info';
    if (this.#logLevel && isAtLeast(level, this.#logLevel)) return this.#levelSent;
    this.#logLevel = level;
    this.#levelSent = this.#tolerant(this.request('logging/setLevel', { level })).then(() => {
      this.#levelSent = undefined;
    });
    return this.#levelSent;
  }

  async subscribe(uris: string[]): Promise<void> {
    const [before, after] = [this.#subscribed, new Set(uris)];
    this.#subscribed = after;
    await Promise.all([
      ...uris
        .filter((uri) => !before.has(uri))
        .map((uri) => this.#tolerant(this.request('resources/subscribe', { uri }))),
      ...[...before]
        .filter((uri) => !after.has(uri))
        .map((uri) => this.#tolerant(this.request('resources/unsubscribe', { uri }))),
    ]);
  }

  #send(method: string, params: JsonObject, caller?: Caller): Promise<Payload> {
    return this.#peer.request(method, params, { revision: this.#peer.revision, caller });
  }

  /** All the requests that found one session gone share one new handshake. */
  #renew(lost: Promise<unknown>): Promise<unknown> {
    if (this.#opened === lost) {
      this.#context.log.info('It forgot the session, so a new one is opened');
      this.#opened = initialize(this.#peer).then(() => this.#restore());
    }
    return this.#opened;
  }

  /** A server that forgets has usually restarted, perhaps with other tools and changed resources. */
  async #restore(): Promise<void> {
    const uris = [...this.#subscribed];
    const settings = uris.map((uri) => this.#send('resources/subscribe', { uri }));
    if (this.#logLevel) settings.push(this.#send('logging/setLevel', { level: this.#logLevel }));
    await Promise.all(settings.map((setting) => this.#tolerant(setting)));
    this.#context.refresh();
    for (const uri of uris) this.#context.onNotification('notifications/resources/updated', { uri });
  }

  async #tolerant(setting: Promise<Payload>): Promise<void> {
    await setting.catch(
      (error) => this.#peer.isClosed || this.#context.log.warn(`It refused a setting: ${messageOf(error)}`),
    );
  }
}
