import { randomUUID } from 'node:crypto';
import { Cancellation } from '../../protocol/cancellation.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { encodeError, type Request } from '../../protocol/jsonrpc.ts';
import type { Mailbox } from '../../store/letters.ts';
import type { Outlet, Site } from '../mcp/exchange.ts';
import { type Letter, type TunnelLetter, textOfEncoded, textOfMessage } from './letter.ts';

const ALIVE_MS = 2000;
/** A replica that has not collected a request by then is taken for gone. */
const COLLECT_MS = 3000;
const SILENCE_MS = 15_000;

export type ServeLetter = Extract<TunnelLetter, { type: 'serve' }>;

/** Never rejects, and always ends the outlet. */
type ServeHere = (letter: ServeLetter, outlet: Outlet, cancellation: Cancellation) => Promise<void>;

export interface Forwarding {
  request: Request;
  site: Site;
  outlet: Outlet;
  cancellation: Cancellation;
  session?: string;
}

/** Has a request served by the replica that holds its state: a parked call, a task, a session's own server. */
export class Tunnel {
  readonly #mailbox: Mailbox<Letter>;
  readonly #serve: ServeHere;
  /** Requests that were sent elsewhere, and requests that came from elsewhere. */
  readonly #outbound = new Map<string, (letter: TunnelLetter) => void>();
  readonly #inbound = new Map<string, Cancellation>();

  constructor(mailbox: Mailbox<Letter>, serve: ServeHere) {
    this.#mailbox = mailbox;
    this.#serve = serve;
  }

  get isForwarding(): boolean {
    return this.#outbound.size > 0;
  }

  /** Resolves to false when the request was taken back unread, so that it is safe to serve it another way. */
  async forward(replica: string, { request, site, outlet, cancellation, session }: Forwarding): Promise<boolean> {
    const exchange = randomUUID();
    const { workspace, view, principal } = site;
    const letter = { exchange, text: textOfMessage(request), workspace: workspace.id, view, principal, session };
    const sent = this.#mailbox.send(replica, { type: 'serve', ...letter });
    const stopWatching = cancellation.onCancel(() => this.#post(replica, { type: 'cancel', exchange }));
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise<boolean>((resolve, reject) => {
        const giveUp = (): void => {
          const error = new RpcError(
            ErrorCode.internal,
            'The replica that served this request is gone. It may have run',
          );
          outlet.end(encodeError(request.id, error), error);
          resolve(true);
        };
        const waitFor = (ms: number, then: () => void): void => {
          clearTimeout(timer);
          timer = setTimeout(then, ms);
        };
        const takeBack = async (): Promise<void> => {
          waitFor(SILENCE_MS, giveUp);
          if (await this.#mailbox.takeBack(await sent)) resolve(false);
        };
        sent.catch(reject);
        waitFor(COLLECT_MS, () => takeBack().catch(() => {}));
        this.#outbound.set(exchange, (answer) => {
          waitFor(SILENCE_MS, giveUp);
          if (answer.type === 'send') outlet.send(answer.text);
          if (answer.type !== 'reply') return;
          outlet.end(answer.text, answer.errorCode === undefined ? undefined : new RpcError(answer.errorCode, ''));
          resolve(true);
        });
      });
    } finally {
      clearTimeout(timer);
      stopWatching();
      this.#outbound.delete(exchange);
    }
  }

  receive(letter: TunnelLetter, sender: string): void {
    if (letter.type === 'serve') void this.#serveFor(sender, letter);
    else if (letter.type === 'cancel') this.#inbound.get(letter.exchange)?.cancel();
    else this.#outbound.get(letter.exchange)?.(letter);
  }

  async #serveFor(sender: string, letter: ServeLetter): Promise<void> {
    const { exchange } = letter;
    const cancellation = new Cancellation();
    const outlet: Outlet = {
      send: (message) => this.#post(sender, { type: 'send', exchange, text: textOfEncoded(message) }),
      end: (reply, error) => {
        this.#post(sender, { type: 'reply', exchange, text: reply && textOfEncoded(reply), errorCode: error?.code });
      },
    };
    const alive = setInterval(() => this.#post(sender, { type: 'alive', exchange }), ALIVE_MS);
    this.#inbound.set(exchange, cancellation);
    await this.#serve(letter, outlet, cancellation);
    this.#inbound.delete(exchange);
    clearInterval(alive);
  }

  /** A lost letter shows at the other end as silence. */
  #post(replica: string, letter: TunnelLetter): true {
    this.#mailbox.send(replica, letter).catch(() => {});
    return true;
  }
}
