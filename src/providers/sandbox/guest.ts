/** Calls out of the sandbox. Arguments and result are JSON text, but bytes cross as they are. */
export type Native = (operation: string, json: string, more?: string | ArrayBufferLike) => string | ArrayBuffer;

export type Bytes = ArrayBuffer | ArrayBufferView;

/** What the worker calls, inside the sandbox. */
export interface Guest {
  start(main: (...parameters: unknown[]) => Promise<unknown>, job: string): void;
  /** Ends the wait for a request or a timer. */
  settle(id: number, failure: string, json: string): void;
}

/** The ways out, for the parts that load later. */
export interface Bridge {
  now<T>(operation: string, ...args: unknown[]): T;
  /** The same, with bytes as the first argument. */
  ofBytes<T>(operation: string, bytes: Bytes, ...args: unknown[]): T;
  request<T>(method: string, ...args: unknown[]): Promise<T>;
}

/**
 * Runs inside QuickJS, where it arrives as source text. So it may use nothing from outside its own body.
 * It has no powers: the gateway decides on every request.
 */
export function guest(native: Native, mark: string, loadWeb: () => (bridge: Bridge) => Record<string, unknown>): Guest {
  const { parse, stringify } = JSON;
  const waits = new Map<number, { resolve(value: never): void; reject(error: Error): void; error?: Error }>();

  const encode = (value: unknown): string =>
    stringify(value, (_key, each) => {
      if (typeof each === 'bigint') return mark + each;
      if (typeof each !== 'object') return each;
      if (each instanceof Error) return String(each);
      return each instanceof Map ? Object.fromEntries(each) : each instanceof Set ? [...each] : each;
    }) ?? 'null';
  const revive = (_key: string, each: unknown): unknown =>
    typeof each === 'string' && each.startsWith(mark) ? BigInt(each.slice(mark.length)) : each;
  const decode = (json: string) => parse(json, json.includes(mark) ? revive : undefined);

  const answerOf = (answer: string | ArrayBuffer) => (typeof answer === 'string' ? parse(answer) : answer);
  const now = (operation: string, ...args: unknown[]) => answerOf(native(operation, encode(args)));
  const ofBytes = (operation: string, bytes: Bytes, ...args: unknown[]) => {
    const isView = ArrayBuffer.isView(bytes);
    const view = isView ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength) : new Uint8Array(bytes);
    return answerOf(native(operation, encode(args), view.slice().buffer));
  };
  // The error is made now, so that its stack names the line that asked.
  const request = <T>(method: string, ...args: unknown[]): Promise<T> =>
    new Promise((resolve, reject) => {
      waits.set(Number(native('request', encode(args), method)), { resolve, reject, error: new Error() });
    });
  const fail = (error: unknown): void => {
    const isError = error instanceof Error;
    now('fail', isError || typeof error === 'string' ? String(error) : encode(error), isError ? error.stack : '');
  };

  const print = (...parts: unknown[]): void => {
    native('print', stringify(parts.map(printed).join(' ')));
  };
  function printed(part: unknown): string {
    try {
      return typeof part === 'object' && !(part instanceof Error) ? encode(part) : String(part);
    } catch {
      return String(part);
    }
  }

  Object.assign(globalThis, {
    console: { log: print, info: print, warn: print, error: print, debug: print },
    structuredClone: (value: unknown) => decode(encode(value)),
    clearTimeout: (id: number) => waits.delete(id) && now('clearTimer', id),
    setTimeout(callback: (...args: unknown[]) => void, ms = 0, ...args: unknown[]): number {
      const id: number = now('setTimer', ms);
      waits.set(id, { resolve: () => callback(...args), reject: fail });
      return id;
    },
  });

  // Most code needs none of these, so they are compiled on first use.
  let web: Record<string, unknown> | undefined;
  const lend = (name: string): void => {
    const set = (value: unknown): unknown => Object.defineProperty(globalThis, name, { value, writable: true });
    const get = (): unknown => {
      web ??= loadWeb()({ now, ofBytes, request });
      return web[name];
    };
    Object.defineProperty(globalThis, name, { get, set, configurable: true });
  };
  for (const name of ['URL', 'URLSearchParams', 'TextEncoder', 'TextDecoder', 'Intl', 'crypto', 'atob', 'btoa'])
    lend(name);

  const asking = (method: string) => request.bind(undefined, method);
  const toolNamed = (_target: object, name: string | symbol): unknown =>
    typeof name === 'symbol' || name === 'then' || name === 'toJSON'
      ? undefined
      : request.bind(undefined, 'tool', name);

  async function runModule(
    main: (...parameters: unknown[]) => Promise<unknown>,
    { entry, input }: { entry: string | null; input: { args: unknown; context: object } },
  ) {
    const exported: Record<string, (...parameters: unknown[]) => unknown> = {};
    lend('fetch');
    await main(exported, (name: string) => {
      throw new Error(`Sandboxed code cannot import "${name}"`);
    });
    if (entry === null) return Object.keys(exported).filter((name) => typeof exported[name] === 'function');
    return exported[entry]?.(input.args, {
      ...input.context,
      progress: asking('progress'),
      ask: asking('ask'),
      call_tool: asking('call_tool'),
      image: (data: string | Bytes, mimeType = 'image/png') => {
        return {
          content: [{ type: 'image', mimeType, data: typeof data === 'string' ? data : ofBytes('toBase64', data) }],
        };
      },
      files: {
        list: asking('files.list'),
        read: asking('files.read'),
        write: asking('files.write'),
        remove: asking('files.remove'),
      },
    });
  }

  return {
    start(main, json) {
      const job = decode(json);
      const running = job.kind === 'script' ? main(new Proxy({}, { get: toolNamed })) : runModule(main, job);
      running.then((value) => native('finish', encode(value))).catch(fail);
    },
    settle(id, failure, json) {
      const wait = waits.get(id);
      waits.delete(id);
      try {
        if (failure) wait?.reject(Object.assign(wait.error ?? new Error(), { message: parse(failure) }));
        else wait?.resolve(decode(json) as never);
      } catch (error) {
        fail(error);
      }
    },
  };
}
