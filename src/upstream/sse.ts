import { HttpFailure, ServerFailure } from './failure.ts';
import { HttpClient, type Remote } from './http-client.ts';
import type { DialContext } from './server.ts';
import type { Outgoing, Receiver, Transport } from './transport.ts';

/** The HTTP+SSE transport of 2024-11-05: one stream carries all that the server says, and names where to POST. */
export class SseTransport implements Transport {
  readonly name = 'sse';
  readonly #client: HttpClient;
  readonly #context: DialContext;
  readonly #receiver: Receiver;
  readonly #early: Outgoing[] = [];
  #endpoint: string | undefined;

  constructor(remote: Remote, context: DialContext, receiver: Receiver) {
    this.#client = new HttpClient(remote);
    this.#context = context;
    this.#receiver = receiver;
    const maxBytes = context.limits().max_server_message_bytes;
    this.#client.send(
      { method: 'GET', headers: { accept: 'text/event-stream' }, maxBytes },
      {
        event: ({ event = 'message', data }) => {
          if (event === 'endpoint') this.#useEndpoint(data);
          if (event === 'message') receiver.receive(Buffer.from(data));
        },
        end: (status, body) => {
          const ended = new ServerFailure('lost', this.#endpoint ? 'ended its event stream' : 'does not speak MCP');
          receiver.closed(status === 200 ? ended : this.#refusal(status, body));
        },
        overflow: () => receiver.closed(new ServerFailure('malformed', `sent a message of over ${maxBytes} bytes`)),
        fail: (failure) => receiver.closed(failure),
      },
    );
  }

  send(message: Outgoing): undefined {
    if (this.#endpoint === undefined) return void this.#early.push(message);
    const fail = (failure: ServerFailure): void => {
      message.delivered?.();
      if (message.id !== undefined) this.#receiver.fail(message.id, failure);
    };
    const headers = { 'content-type': 'application/json' };
    this.#client.send(
      { method: 'POST', path: this.#endpoint, headers, body: message.text, maxBytes: 64 * 1024 },
      {
        start: message.delivered,
        end: (status, body) => status >= 300 && fail(this.#refusal(status, body)),
        overflow: () => {},
        fail,
      },
    );
  }

  close(): Promise<void> {
    return this.#client.close();
  }

  #useEndpoint(address: string): void {
    this.#endpoint = this.#client.pathOf(address);
    if (this.#endpoint === undefined) {
      this.#receiver.closed(new ServerFailure('rejected', 'wants its messages sent to another origin'));
    } else {
      for (const message of this.#early.splice(0)) this.send(message);
    }
  }

  #refusal(status: number, body: Buffer): HttpFailure {
    return new HttpFailure(status, this.#context.output.excerpt(body.toString()));
  }
}
