import { randomUUID } from 'node:crypto';
import { type Client, withMeta } from './envelope.ts';
import { ErrorCode, RpcError } from './errors.ts';
import { isObject, type JsonObject } from './json.ts';
import type { Question } from './mcp.ts';
import { samplingFor } from './older-clients.ts';
import { formFor } from './older-forms.ts';
import { eraOf, type Revision } from './revisions.ts';

export const ELICIT = 'elicitation/create';
const SAMPLE = 'sampling/createMessage';
export const LIST_ROOTS = 'roots/list';

/** The key of `_meta` that names the server which asks. */
const ASKER = 'toolyard/server';

export function isQuestionMethod(method: unknown): method is string {
  return method === ELICIT || method === SAMPLE || method === LIST_ROOTS;
}

export function answersAnything({ capabilities: { elicitation, sampling, roots } }: Client): boolean {
  return elicitation !== undefined || sampling !== undefined || roots !== undefined;
}

/** What a client would have had to declare to be asked this. Nothing when it has. */
export function missingCapabilities({ capabilities }: Client, { method, params }: Question): JsonObject | undefined {
  const { elicitation, sampling, roots } = capabilities;
  if (method === LIST_ROOTS) return isObject(roots) ? undefined : { roots: {} };
  if (method === SAMPLE) {
    if (params.tools === undefined && params.toolChoice === undefined) {
      return isObject(sampling) ? undefined : { sampling: {} };
    }
    return isObject(sampling) && sampling.tools ? undefined : { sampling: { tools: {} } };
  }
  if (params.mode === 'url') return isObject(elicitation) && elicitation.url ? undefined : { elicitation: { url: {} } };
  // A bare `elicitation: {}` means forms.
  return isObject(elicitation) && (elicitation.form || !elicitation.url) ? undefined : { elicitation: { form: {} } };
}

/** The caller did not declare what it takes to answer a question. */
export class CannotAnswer extends RpcError {
  constructor(client: Client, question: Question) {
    const requiredCapabilities = missingCapabilities(client, question) ?? {};
    const asker = question.server === undefined ? 'Toolyard' : `Server "${question.server}"`;
    const message = `${asker} needs ${describe(question)}, which this client does not support`;
    super(ErrorCode.missingCapability, message, { data: { requiredCapabilities } });
  }
}

function describe({ method, params }: Question): string {
  if (method === LIST_ROOTS) return 'roots';
  if (method === SAMPLE) return params.tools === undefined ? 'sampling' : 'sampling with tools';
  return params.mode === 'url' ? 'URL elicitation' : 'elicitation';
}

/** A question's parameters as a client of `revision` expects them, with the server that asks named. */
export function questionParams({ method, params, server }: Question, revision: Revision): JsonObject {
  const shown = server === undefined ? { ...params } : withMeta(params, { [ASKER]: server });
  if (method !== ELICIT) return samplingFor(shown, revision);
  if (server !== undefined) shown.message = `[${server}] ${typeof params.message === 'string' ? params.message : ''}`;
  if (eraOf(revision) === 'modern') shown.elicitationId = undefined;
  else if (params.mode === 'url') shown.elicitationId ??= randomUUID();
  return formFor(shown, revision);
}
