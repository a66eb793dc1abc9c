import { LineSplitter } from '../protocol/lines.ts';
import { Child, type Launch } from './child.ts';
import { ServerFailure } from './failure.ts';
import type { DialContext } from './server.ts';
import type { Outgoing, Receiver, Transport } from './transport.ts';

const LONGEST_STDERR_LINE = 64 * 1024;
const QUOTED_LINES = 10;
const MAX_UNREAD_BYTES = 128 * 1024 * 1024;

/** A child process that speaks one message per line. */
export class StdioTransport implements Transport {
  readonly name = 'stdio';
  readonly #child: Child;
  readonly #receiver: Receiver;
  #unwritten = '';

  constructor(launch: Launch, context: Pick<DialContext, 'output' | 'limits'>, receiver: Receiver) {
    this.#child = new Child(launch);
    this.#receiver = receiver;
    const lastWords: string[] = [];
    const hear = (text: string): void => {
      if (lastWords.push(context.output.add(text)) > QUOTED_LINES) lastWords.shift();
    };
    const stdout = new LineSplitter(context.limits().max_server_message_bytes, {
      line: (bytes) => receiver.receive(bytes),
      overflow: (ends) => receiver.overflow(ends),
    });
    const stderr = new LineSplitter(LONGEST_STDERR_LINE, {
      line: (bytes) => hear(bytes.toString()),
      overflow: () => hear('(a line too long to show)'),
    });
    this.#child.process.stdout.on('data', (chunk: Buffer) => stdout.push(chunk));
    this.#child.process.stderr.on('data', (chunk: Buffer) => stderr.push(chunk));
    this.#child.process.stdout.once('end', () => void this.#child.stop());
    void this.#child.ended.then((how) => {
      stdout.flush();
      stderr.flush();
      const quoted = lastWords.length > 0 ? `. Its last output:\n${lastWords.join('\n')}` : '';
      const started = this.#child.process.pid !== undefined;
      receiver.closed(new ServerFailure(started ? 'lost' : 'unreachable', how + quoted));
    });
  }

  /** What is sent in one turn of the event loop goes in one write. */
  send({ text, id, delivered }: Outgoing): undefined {
    delivered?.();
    if (this.#child.process.stdin.writableLength + this.#unwritten.length > MAX_UNREAD_BYTES) {
      if (id !== undefined) this.#receiver.fail(id, new ServerFailure('unreachable', 'is not reading its input'));
      return;
    }
    if (this.#unwritten === '') setImmediate(this.#flush);
    this.#unwritten += `${text}\n`;
  }

  close(): Promise<void> {
    this.#flush();
    return this.#child.stop();
  }

  readonly #flush = (): void => {
    if (this.#unwritten !== '') this.#child.process.stdin.write(this.#unwritten);
    this.#unwritten = '';
  };
}
