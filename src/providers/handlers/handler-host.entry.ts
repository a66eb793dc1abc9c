// Runs one provider's or hook's TypeScript or JavaScript for the gateway.

import type { Code } from '../../config/provider-files.ts';
import { InFlight } from '../../protocol/in-flight.ts';
import type { Answer, Arguments, HandlerContext, ToolResult } from '../handler-types.ts';
import { failureOf, loadFunctions } from './node-code.ts';
import { Wire } from './node-wire.ts';

type Fields = Pick<HandlerContext, 'tool_name' | 'tool_description' | 'auth'>;

class Context implements HandlerContext {
  readonly tool_name: string;
  readonly tool_description: string;
  readonly auth: Record<string, unknown>;
  readonly #call: number;
  #controller: AbortController | undefined;

  constructor(call: number, fields: Fields) {
    this.#call = call;
    this.tool_name = fields.tool_name;
    this.tool_description = fields.tool_description;
    this.auth = fields.auth;
  }

  static cancel(context: Context): void {
    context.#controller ??= new AbortController();
    context.#controller.abort();
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    return this.#controller.signal;
  }

  // These are fields, so that a handler may take them out of its context.
  readonly progress = (progress: number, total?: number, message?: string): void =>
    wire.notify('progress', { call: this.#call, progress, total, message });

  readonly ask = (message: string, schema?: object): Promise<Answer> =>
    wire.request('ask', { call: this.#call, message, schema });

  readonly call_tool = (tool: string, args: Arguments = {}): Promise<ToolResult> =>
    wire.request('call_tool', { call: this.#call, tool, arguments: args });

  image(bytes: Uint8Array | string, mimeType = 'image/png'): ToolResult {
    const data = typeof bytes === 'string' ? bytes : Buffer.from(bytes).toString('base64');
    return { content: [{ type: 'image', data, mimeType }] };
  }
}

const calls = new InFlight<Context>();
let functions: Awaited<ReturnType<typeof loadFunctions>>;
let file = '';

const METHODS = {
  ping: () => ({}),

  async load(params: Code & { language: string }) {
    file = params.file;
    functions = await loadFunctions(params, params.language === 'typescript');
    return { functions: [...functions.keys()].map((name) => ({ name })) };
  },

  async call(params: { function: string; arguments: Arguments; context: Fields }, id: number) {
    const context = new Context(id, params.context);
    calls.set(id, context);
    try {
      return { value: await functions.get(params.function)?.(params.arguments, context) };
    } finally {
      calls.take(id);
    }
  },

  async hook(params: { function: string; arguments: unknown[]; context: object }) {
    return { value: await functions.get(params.function)?.(...params.arguments, params.context) };
  },

  cancel({ call }: { call: number }) {
    const context = calls.get(call);
    if (context) Context.cancel(context);
  },
};

const wire: Wire = new Wire(async ({ id, method, params }) => {
  try {
    const result = await METHODS[method as keyof typeof METHODS](params, id);
    if (result) wire.reply(id, result);
  } catch (error) {
    wire.reply(id, failureOf(error, file));
  }
});

// A promise that one call forgot is no reason to end the others.
process.on('unhandledRejection', (error) => console.error('Unhandled rejection:', error));
