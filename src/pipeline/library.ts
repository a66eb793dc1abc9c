import { didYouMean } from '../config/nearest.ts';
import { ErrorCode, RpcError } from '../protocol/errors.ts';
import { isObject, type JsonObject } from '../protocol/json.ts';
import { Payload } from '../protocol/payload.ts';
import type { Masker } from '../safety/mask.ts';
import type { Audit } from '../telemetry/audit.ts';
import type { Caller } from '../upstream/caller.ts';
import { ServerFailure } from '../upstream/failure.ts';
import { type Place, shelfOf } from '../views/shelf.ts';
import { qualifiedUri } from '../views/uris.ts';
import type { View } from '../views/view.ts';
import { type Ending, endingOfError } from './ending.ts';
import type { Links } from './links.ts';
import { maskedCaller, maskedError } from './mask.ts';
import { type Attempt, auditRowOf } from './record.ts';

export interface LibraryParts {
  audit: Audit;
  masker: Masker;
  links: Links;
  view(name: string): View;
  whenListable(view: string): Promise<void> | undefined;
}

/** Reads one of Toolyard's own resources. Nothing means that there is none for this caller. */
export type OwnReader = (uri: string, view: string, caller: Caller) => Promise<Payload | undefined>;

/** Carries the legacy code. The modern edge turns it into its own. */
export class UnknownResource extends RpcError {
  constructor(uri: string) {
    super(ErrorCode.resourceNotFound, `Resource not found: ${uri.slice(0, LONGEST_NAME)}`, { data: { uri } });
  }
}

class UnknownPrompt extends RpcError {
  constructor(name: string, view: View) {
    const shown = name.slice(0, LONGEST_NAME);
    super(ErrorCode.invalidParams, `Unknown prompt "${shown}".${didYouMean(shown, shelfOf(view).prompts.keys())}`);
  }
}

const LONGEST_NAME = 200;
const MOST_COMPLETIONS = 100;

/** What `Pipeline` is to tools: the one way to a view's resources and prompts, masked and recorded. */
export class Library {
  readonly #parts: LibraryParts;
  readonly #own = new Map<string, OwnReader>();

  constructor(parts: LibraryParts) {
    this.#parts = parts;
  }

  /** Makes Toolyard's own resources, whose URIs begin with `prefix`, readable through every view. */
  offer(prefix: string, read: OwnReader): void {
    this.#own.set(prefix, read);
  }

  /** Where a URI leads for this caller, if the view lets them read it. */
  locate(uri: string, view: View, caller: Caller): Place | undefined {
    const shelf = shelfOf(view);
    const place = shelf.listed(uri) ?? this.#parts.links.find(uri, view, caller) ?? shelf.unlisted(uri);
    return place && !shelf.isHeld(place) ? place : undefined;
  }

  /** The same, for a URI that may be a link which this process has not seen. */
  async seek(uri: string, view: View, caller: Caller): Promise<Place | undefined> {
    const shelf = shelfOf(view);
    if (!shelf.listed(uri) && !shelf.templateOwner(uri)) await this.#parts.links.recall(uri, view, caller);
    return this.locate(uri, view, caller);
  }

  read(viewName: string, params: JsonObject, caller: Caller): Promise<Payload> {
    const uri = textIn(params, 'uri', 'resources/read');
    return this.#recorded(viewName, `resources/read ${uri}`, caller, async (attempt, masked) => {
      const [, readOwn] = [...this.#own].find(([prefix]) => uri.startsWith(prefix)) ?? [];
      if (readOwn) return (await readOwn(uri, viewName, caller)) ?? Promise.reject(new UnknownResource(uri));
      const view = await this.#settled(viewName, caller);
      const place = await this.seek(uri, view, caller);
      if (!place) throw new UnknownResource(uri);
      attempt.server = place.server.name;
      const result = await place.server
        .request('resources/read', { ...params, uri: place.address }, masked)
        .catch((error) => {
          throw asMissing(error, uri);
        });
      return place.address === uri ? result : withQualifiedContents(result, place.server.name);
    });
  }

  prompt(viewName: string, params: JsonObject, caller: Caller): Promise<Payload> {
    const name = textIn(params, 'name', 'prompts/get');
    return this.#recorded(viewName, `prompts/get ${name}`, caller, async (attempt, masked) => {
      const view = await this.#settled(viewName, caller);
      const { server, address } = promptIn(view, name);
      attempt.server = server.name;
      const result = await server.request('prompts/get', { ...params, name: address }, masked);
      return this.#parts.links.admit(result, server, view, caller);
    });
  }

  /** Not recorded, since clients ask at every keystroke. */
  async complete(viewName: string, params: JsonObject, caller: Caller): Promise<Payload> {
    const { masker } = this.#parts;
    const { server, ref } = this.#completer(params.ref, await this.#settled(viewName, caller), caller);
    const nothing = Payload.of({ completion: { values: [] } });
    try {
      return masker.payload(
        capped(await server.request('completion/complete', { ...params, ref }, { ...caller, ask: undefined })),
      );
    } catch (error) {
      // The first revision had no capability for this, so the only way to know is to ask.
      if (error instanceof RpcError && error.code === ErrorCode.methodNotFound) return nothing;
      throw forCaller(error, server.name, masker);
    }
  }

  #completer(ref: JsonObject[string], view: View, caller: Caller): { server: Place['server']; ref: JsonObject } {
    if (isObject(ref) && ref.type === 'ref/prompt') {
      const { server, address } = promptIn(view, textIn(ref, 'name', 'The "ref"'));
      return { server, ref: { ...ref, name: address } };
    }
    if (!isObject(ref) || ref.type !== 'ref/resource') {
      throw new RpcError(ErrorCode.invalidParams, 'completion/complete needs a "ref" to a prompt or a resource');
    }
    const uri = textIn(ref, 'uri', 'The "ref"');
    const place = shelfOf(view).templates.get(uri) ?? this.locate(uri, view, caller);
    if (!place)
      throw new RpcError(ErrorCode.invalidParams, `Unknown resource template "${uri.slice(0, LONGEST_NAME)}"`);
    return { server: place.server, ref: { ...ref, uri: place.address } };
  }

  async #settled(view: string, { cancellation }: Caller): Promise<View> {
    const wait = this.#parts.whenListable(view);
    if (wait) await cancellation.race(wait);
    return this.#parts.view(view);
  }

  async #recorded(
    view: string,
    what: string,
    caller: Caller,
    run: (attempt: Attempt, masked: Caller) => Promise<Payload>,
  ): Promise<Payload> {
    const { audit, masker } = this.#parts;
    if (audit.unavailable) throw new RpcError(ErrorCode.internal, `It cannot be recorded: ${audit.unavailable}.`);
    const tool = masker.text(what).slice(0, LONGEST_NAME);
    const attempt: Attempt = { view, tool, server: null, caller, started: performance.now() };
    let ending: Ending;
    try {
      ending = { outcome: 'ok', reason: null, reply: masker.payload(await run(attempt, maskedCaller(caller, masker))) };
    } catch (error) {
      const isUnknown = attempt.server === null && (error instanceof UnknownResource || error instanceof UnknownPrompt);
      const reason = error instanceof UnknownPrompt ? 'unknown_prompt' : 'unknown_resource';
      const recorded = isUnknown
        ? ({ outcome: 'refused', reason } as const)
        : endingOfError(error, attempt.server, masker);
      ending = { ...recorded, reply: forCaller(error, attempt.server, masker) };
    }
    if (!(await audit.record(auditRowOf(attempt, ending, masker)))) {
      throw new RpcError(ErrorCode.internal, 'The result is withheld, since it cannot be recorded.');
    }
    if (ending.reply instanceof Error) throw ending.reply;
    return ending.reply;
  }
}

function promptIn(view: View, name: string): Place {
  const place = shelfOf(view).prompts.get(name);
  if (!place) throw new UnknownPrompt(name, view);
  return place;
}

export function textIn(params: JsonObject, field: string, what: string): string {
  const value = params[field];
  if (typeof value === 'string') return value;
  throw new RpcError(ErrorCode.invalidParams, `${what} needs a "${field}"`);
}

/** Unlike a tool's result, these have no way to say that they failed, so a failure is an error. */
export function forCaller(error: unknown, server: string | null, masker: Masker): Error {
  if (error instanceof RpcError) return maskedError(error, masker);
  if (!(error instanceof ServerFailure)) return error as Error;
  return new RpcError(ErrorCode.internal, masker.text(`Server "${server}" ${error.message}`));
}

/** Servers say "not found" with either code. The caller is told under the URI that they used. */
function asMissing(error: unknown, uri: string): unknown {
  const codes: number[] = [ErrorCode.resourceNotFound, ErrorCode.invalidParams];
  if (!(error instanceof RpcError) || !codes.includes(error.code)) return error;
  const data = { ...(isObject(error.data) && error.data), uri };
  return new RpcError(ErrorCode.resourceNotFound, error.message, { ...error.fields, data });
}

function withQualifiedContents(result: Payload, server: string): Payload {
  const { contents } = result.value;
  if (!Array.isArray(contents)) return result;
  const qualified = contents.map((each) =>
    isObject(each) && typeof each.uri === 'string' ? { ...each, uri: qualifiedUri(server, each.uri) } : each,
  );
  return Payload.of({ ...result.value, contents: qualified });
}

function capped(result: Payload): Payload {
  const { completion } = result.value;
  if (!isObject(completion) || !Array.isArray(completion.values)) return result;
  const { values, total = values.length } = completion;
  if (values.length <= MOST_COMPLETIONS) return result;
  return result.edit({
    completion: { ...completion, values: values.slice(0, MOST_COMPLETIONS), total, hasMore: true },
  });
}
