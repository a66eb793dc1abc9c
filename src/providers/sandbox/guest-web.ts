import type { Bridge, Bytes } from './guest.ts';

type Pairs = [string, string][];

/** What the gateway answers a `fetch` with. */
export interface FetchReply {
  status: number;
  url: string;
  headers: Pairs;
  /** In base64, unless it is UTF-8. */
  body: string;
  encoding: 'utf8' | 'base64';
}

/** The parts of the web platform that QuickJS lacks. Like `guest`, it may use nothing from outside its own body. */
export function guestWeb({ now, ofBytes, request }: Bridge): Record<string, unknown> {
  const pairsOf = (given: object): Pairs => {
    const pairs = Symbol.iterator in given ? [...(given as Pairs)] : Object.entries(given);
    return pairs.map(([name, value]) => [String(name), String(value)]);
  };

  class SearchParams {
    #pairs: Pairs;

    constructor(given: string | object = '') {
      this.#pairs = typeof given === 'string' ? now('parseQuery', given) : pairsOf(given);
    }

    getAll(name: string): string[] {
      return this.#pairs.filter(([key]) => key === name).map(([, value]) => value);
    }

    get(name: string): string | null {
      return this.getAll(name)[0] ?? null;
    }

    has(name: string): boolean {
      return this.get(name) !== null;
    }

    append(name: string, value: unknown): void {
      this.#pairs.push([name, String(value)]);
    }

    delete(name: string): void {
      this.#pairs = this.#pairs.filter(([key]) => key !== name);
    }

    set(name: string, value: unknown): void {
      this.delete(name);
      this.append(name, value);
    }

    [Symbol.iterator](): Iterator<[string, string]> {
      return this.#pairs.values();
    }

    toString(): string {
      return now('formatQuery', this.#pairs);
    }
  }

  class Url {
    declare search: string;
    declare searchParams: SearchParams;

    constructor(address: unknown, base?: unknown) {
      Object.assign(this, now('parseUrl', String(address), base === undefined ? null : String(base)));
      Object.defineProperty(this, 'searchParams', { value: new SearchParams(this.search) });
    }

    get href(): string {
      return now('formatUrl', { ...this }, String(this.searchParams));
    }

    toString(): string {
      return this.href;
    }

    toJSON(): string {
      return this.href;
    }
  }

  const formatter = (kind: string) =>
    function Format(locale?: unknown, options?: unknown) {
      const method = (name: string) => (value: unknown) =>
        now('intl', kind, locale, options, name, Number(value ?? Date.now()));
      return {
        format: method('format'),
        formatToParts: method('formatToParts'),
        resolvedOptions: method('resolvedOptions'),
      };
    };

  async function fetch(address: unknown, { method = 'GET', headers = {}, body = undefined as unknown } = {}) {
    const form = body instanceof SearchParams ? [['content-type', 'application/x-www-form-urlencoded']] : [];
    const isBinary = body instanceof ArrayBuffer || ArrayBuffer.isView(body);
    const text = isBinary ? ofBytes('toBase64', body) : String(body);
    const sent = {
      method,
      headers: [...form, ...pairsOf(headers)],
      body: body === undefined || body === null ? undefined : text,
      encoding: isBinary ? 'base64' : 'utf8',
    };
    const { status, url, ...reply } = await request<FetchReply>('fetch', String(address), sent);
    const received = new Map(reply.headers);
    const bytes = (): ArrayBuffer => now('toBytes', reply.body, reply.encoding);
    const decoded = (): string =>
      reply.encoding === 'utf8' ? reply.body.replace(/^\uFEFF/, '') : ofBytes('toText', bytes(), 'utf-8');
    return {
      status,
      url,
      ok: status >= 200 && status < 300,
      headers: {
        get: (name: string) => received.get(name.toLowerCase()) ?? null,
        [Symbol.iterator]: () => received.entries(),
      },
      text: async () => decoded(),
      json: async () => JSON.parse(decoded()),
      arrayBuffer: async () => bytes(),
      bytes: async () => new Uint8Array(bytes()),
    };
  }

  return {
    fetch,
    URL: Url,
    URLSearchParams: SearchParams,
    atob: (text: unknown) => now('atob', String(text)),
    btoa: (text: unknown) => now('btoa', String(text)),
    TextEncoder: class {
      encode = (text = '') => new Uint8Array(now<ArrayBuffer>('toBytes', String(text), 'utf8'));
    },
    TextDecoder: class {
      decode: (bytes: Bytes) => string;

      constructor(label = 'utf-8') {
        this.decode = (bytes) => ofBytes('toText', bytes, label);
      }
    },
    Intl: {
      DateTimeFormat: formatter('DateTimeFormat'),
      NumberFormat: formatter('NumberFormat'),
      supportedValuesOf: (key: string) => now('intlValues', key),
    },
    crypto: {
      randomUUID: () => now('randomUUID'),
      subtle: {
        digest: async (algorithm: string, bytes: Bytes) => ofBytes('digest', bytes, algorithm),
      },
    },
  };
}
