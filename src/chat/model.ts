import { createParser } from 'eventsource-parser';
import type { Dispatcher } from 'undici';
import type { ModelConfig } from '../config/chat.ts';
import { isHttpUrl } from '../config/rules.ts';
import { codeOf, Fault, messageOf } from '../protocol/fault.ts';
import { type JsonObject, parseJson } from '../protocol/json.ts';
import { credentialsInPair, credentialsInText } from '../safety/credentials.ts';
import { dispatcherFor } from '../upstream/network.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { ANTHROPIC } from './anthropic.ts';
import { type Dialect, objectOf, type Piece, type Prompt, textOf } from './dialect.ts';
import { OPENAI } from './openai.ts';

const DEFAULT_TIMEOUT_SECONDS = 300;
const LONGEST_QUOTE = 500;

/** One configured model, for the length of a turn. */
export class Model {
  readonly #name: string;
  readonly #config: ModelConfig;
  readonly #workspace: Workspace;
  readonly #dialect: Dialect;
  readonly #url: URL;
  readonly #headers: Record<string, string>;
  readonly #dispatcher: Dispatcher;

  /** Throws a `Fault` that names an unset variable. */
  constructor(name: string, config: ModelConfig, workspace: Workspace, environment: NodeJS.ProcessEnv) {
    const { variables, masker } = workspace;
    const address = variables.expand(config.url);
    if (!isHttpUrl(address)) throw new Fault('invalid', `chat.models.${name}.url is not an http or https address.`);
    const key = config.api_key && variables.expand(config.api_key).trim();
    const more = Object.entries(config.headers ?? {}).map(
      ([header, value]) => [header.toLowerCase(), variables.expand(value)] as const,
    );
    const credentials = [
      key ?? '',
      ...credentialsInText(address),
      ...more.flatMap((pair) => credentialsInPair(...pair)),
    ];
    for (const credential of credentials) masker.add(credential);
    this.#name = name;
    this.#config = config;
    this.#workspace = workspace;
    this.#dialect = config.api === 'anthropic' ? ANTHROPIC : OPENAI;
    this.#url = new URL(address);
    this.#headers = { 'content-type': 'application/json', ...this.#dialect.headers(key), ...Object.fromEntries(more) };
    this.#dispatcher = dispatcherFor(this.#url, environment);
  }

  /** Hands over each piece of the answer as it comes. Throws a `Fault` that says what the endpoint did. */
  async ask(prompt: Prompt, signal: AbortSignal, onPiece: (piece: Piece) => void): Promise<void> {
    const { origin, pathname, search } = this.#url;
    const seconds = this.#config.timeout_seconds ?? DEFAULT_TIMEOUT_SECONDS;
    try {
      const response = await this.#dispatcher.request({
        origin,
        signal,
        path: this.#dialect.path(pathname.replace(/\/+$/, '')) + search,
        method: 'POST',
        headers: this.#headers,
        body: JSON.stringify(this.#dialect.body(prompt, this.#config)),
        headersTimeout: Math.ceil(seconds * 1000),
        bodyTimeout: Math.ceil(seconds * 1000),
      });
      await this.#read(response, onPiece);
    } catch (error) {
      if (error instanceof Fault || signal.aborted) throw error;
      if (/^UND_ERR_(HEADERS|BODY)_TIMEOUT$/.test(codeOf(error) ?? ''))
        throw this.#fault(`was silent for ${seconds} s`);
      throw this.#fault(`cannot be reached at ${origin}: ${messageOf(error) || codeOf(error)}`);
    }
  }

  close(): Promise<void> {
    return this.#dispatcher.destroy();
  }

  async #read({ statusCode, headers, body }: Dispatcher.ResponseData, onPiece: (piece: Piece) => void): Promise<void> {
    const take = (data: string): void => {
      if (data === '[DONE]') return onPiece({ type: 'end', isCutShort: false });
      const event = eventOf(data);
      if (statusCode !== 200) throw this.#fault(`answered ${statusCode}: ${this.#quote(complaintIn(event) ?? data)}`);
      if (!event) throw this.#fault(`sent something that is not its API: ${this.#quote(data)}`);
      if (event.error) throw this.#fault(`failed: ${this.#quote(complaintIn(event) ?? data)}`);
      for (const piece of this.#dialect.pieces(event)) onPiece(piece);
    };
    const isStream = statusCode === 200 && String(headers['content-type']).startsWith('text/event-stream');
    const parser = createParser({ onEvent: ({ data }) => data && take(data) });
    let whole = '';
    let size = 0;
    const decoder = new TextDecoder();
    for await (const chunk of body) {
      const text = decoder.decode(chunk, { stream: true });
      size += chunk.length;
      if (size > this.#workspace.limits.max_server_message_bytes) {
        throw this.#fault('sent too much (see max_server_message_bytes)');
      }
      if (isStream) parser.feed(text);
      else whole += text;
    }
    if (isStream) parser.feed('\n\n');
    else take(whole);
  }

  /** Masking comes before the cut, which could otherwise split a key. */
  #quote(text: string): string {
    return this.#workspace.masker.text(text).replace(/\s+/g, ' ').trim().slice(0, LONGEST_QUOTE);
  }

  #fault(what: string): Fault {
    return new Fault('failed', `The model "${this.#name}" ${what}`);
  }
}

function eventOf(data: string): JsonObject | undefined {
  try {
    return objectOf(parseJson(data));
  } catch {
    return undefined;
  }
}

function complaintIn(event: JsonObject | undefined): string | undefined {
  return textOf(event?.error) ?? textOf(objectOf(event?.error).message) ?? textOf(event?.message);
}
