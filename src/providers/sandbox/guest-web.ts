import type { Bridge } from './guest.ts';

type Pairs = [string, string][];

/** What the gateway answers a `fetch` with. */
export interface FetchReply {
  status: number;
  url: string;
  headers: Pairs;
  text: string;
}

/** The parts of the web platform that QuickJS lacks. Like `guest`, it may use nothing from outside its own body. */
export function guestWeb({ now, request }: Bridge): Record<string, unknown> {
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
    const sent = {
      method,
      headers: [...form, ...pairsOf(headers)],
      body: body === undefined || body === null ? undefined : String(body),
    };
    const { status, url, text, ...reply } = await request<FetchReply>('fetch', String(address), sent);
    const received = new Map(reply.headers);
    return {
      status,
      url,
      ok: status >= 200 && status < 300,
      headers: {
        get: (name: string) => received.get(name.toLowerCase()) ?? null,
        [Symbol.iterator]: () => received.entries(),
      },
      text: async () => text,
      json: async () => JSON.parse(text),
    };
  }

  return {
    fetch,
    URL: Url,
    URLSearchParams: SearchParams,
    atob: (text: unknown) => now('atob', String(text)),
    btoa: (text: unknown) => now('btoa', String(text)),
    TextEncoder: class {
      encode = (text = '') => Uint8Array.from(now<number[]>('toUtf8', text));
    },
    TextDecoder: class {
      decode = (bytes: ArrayBuffer) => now('fromUtf8', [...new Uint8Array(bytes)]);
    },
    Intl: {
      DateTimeFormat: formatter('DateTimeFormat'),
      NumberFormat: formatter('NumberFormat'),
      supportedValuesOf: (key: string) => now('intlValues', key),
    },
    crypto: {
      randomUUID: () => now('randomUUID'),
      subtle: {
        digest: async (algorithm: string, bytes: ArrayBuffer) =>
          Uint8Array.from(now<number[]>('digest', algorithm, [...new Uint8Array(bytes)])).buffer,
      },
    },
  };
}
