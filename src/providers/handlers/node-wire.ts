import { ExactNumber, parseJson } from '../../protocol/json.ts';
import { LineSplitter } from '../../protocol/lines.ts';

export interface Incoming {
  id: number;
  method?: string;
  params: never;
  result?: unknown;
  error?: { message: string };
}

const MAY_HOLD_LONG_INTEGER = /\d{16}/;

/** The host's side of JSON-RPC with the gateway. An integer too long for a double is a `bigint` to the user's code. */
export class Wire {
  readonly #write = process.stdout.write.bind(process.stdout);
  readonly #waiting = new Map<number, (answer: Incoming) => void>();
  #unwritten = '';
  #lastId = 0;

  constructor(onMessage: (message: Incoming) => void) {
    process.stdout.write = process.stderr.write.bind(process.stderr);
    const line = (bytes: Buffer): void => {
      const message = decode(bytes);
      if (message.method) onMessage(message);
      else this.#waiting.get(message.id)?.(message);
    };
    const lines = new LineSplitter(Number.POSITIVE_INFINITY, { line, overflow: () => {} });
    process.stdin.on('data', (chunk: Buffer) => lines.push(chunk)).once('end', () => process.exit());
  }

  /** The replies of one turn of the event loop go in one write. */
  reply(id: number, result: object): void {
    const text = encode({ jsonrpc: '2.0', id, result });
    if (this.#unwritten === '') setImmediate(this.#flush);
    this.#unwritten += text;
  }

  /** Sent at once, since the code that follows may keep the event loop busy. */
  notify(method: string, params: object, id?: number): void {
    this.#unwritten += encode({ jsonrpc: '2.0', id, method, params });
    this.#flush();
  }

  async request<Result>(method: string, params: object): Promise<Result> {
    const id = ++this.#lastId;
    this.notify(method, params, id);
    const { result, error } = await new Promise<Incoming>((resolve) => this.#waiting.set(id, resolve));
    this.#waiting.delete(id);
    if (error) throw new Error(error.message);
    return result as Result;
  }

  /** The first line break ends whatever a subprocess left unfinished on the same descriptor. */
  readonly #flush = (): void => {
    if (this.#unwritten !== '') this.#write(`\n${this.#unwritten}`);
    this.#unwritten = '';
  };
}

function decode(bytes: Buffer): Incoming {
  const text = bytes.toString();
  return MAY_HOLD_LONG_INTEGER.test(text) ? (withBigInts(parseJson(bytes)) as Incoming) : JSON.parse(text);
}

function withBigInts(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withBigInts);
  if (value instanceof ExactNumber) return /^-?\d{16,}$/.test(value.text) ? BigInt(value.text) : Number(value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withBigInts(item)]));
}

// The process is the provider's own, so `JSON.stringify` in its code gains the same.
writeAsJson(BigInt.prototype, function () {
  return JSON.rawJSON(String(this));
});
writeAsJson(Map.prototype, function () {
  return Object.fromEntries(this);
});
writeAsJson(Set.prototype, function () {
  return [...this];
});

function writeAsJson<Kind>(prototype: Kind, value: (this: Kind) => unknown): void {
  Object.defineProperty(prototype, 'toJSON', { configurable: true, writable: true, value });
}

function encode(message: object): string {
  return `${JSON.stringify(message)}\n`;
}
