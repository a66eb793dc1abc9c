import * as z from 'zod';
import { DEFAULT_VIEW } from '../../config/selection.ts';
import { mayUseView } from '../../identity/principal.ts';
import { RpcError } from '../../protocol/errors.ts';
import { Fault } from '../../protocol/fault.ts';
import { isObject, type JsonObject } from '../../protocol/json.ts';
import { programCaller } from '../../upstream/caller.ts';
import type { Server } from '../../upstream/server.ts';
import type { View } from '../../views/view.ts';
import type { ProgressEvent } from '../caller.ts';
import { type OperationContext, operation } from '../operation.ts';
import { waitSeconds } from './status.ts';

const viewName = z.string().default(DEFAULT_VIEW).describe('The view to use.');
const toolArguments = z.unknown().refine(isObject, 'must be a JSON object') as unknown as z.ZodType<
  JsonObject,
  JsonObject
>;

export function grantedView(name: string, { principal, workspace }: OperationContext): View {
  if (mayUseView(principal, name)) return workspace.view(name);
  throw new Fault('forbidden', `You have no grant for the view "${name}".`);
}

const serversOf = ({ sources }: View): Server[] => sources.map(({ server }) => server);

export const toolOperations = {
  'tools.list': operation({
    summary: "Lists a view's tools as its clients see them.",
    right: 'use',
    readOnly: true,
    forModels: true,
    input: z.strictObject({ view: viewName, wait_seconds: waitSeconds }),
    async run({ view, wait_seconds }, context) {
      await context.workspace.settle(serversOf(grantedView(view, context)), wait_seconds);
      return [...grantedView(view, context).routes.values()].map(({ tool }) => tool);
    },
  }),

  'tools.withheld': operation({
    summary: 'Lists the tools that a view chooses but keeps out, each with the reason.',
    right: 'admin',
    readOnly: true,
    forModels: true,
    input: z.strictObject({ view: viewName, wait_seconds: waitSeconds }),
    async run({ view, wait_seconds }, { workspace }) {
      await workspace.settle(serversOf(workspace.view(view)), wait_seconds);
      return [...workspace.view(view).withheld];
    },
  }),

  'tools.call': operation({
    summary: 'Calls a tool through a view, and returns its whole result.',
    right: 'use',
    readOnly: false,
    recordsItself: true,
    forModels: false,
    input: z.strictObject({
      view: viewName,
      name: z.string().describe("The tool's exposed name."),
      arguments: toolArguments.default({}),
      wait_seconds: waitSeconds,
    }),
    async run({ view, name, arguments: args, wait_seconds }, context: OperationContext<ProgressEvent>) {
      const { workspace, principal, face, cancellation } = context;
      const known = grantedView(view, context);
      if (!known.routes.has(name)) await workspace.whenListable(view);
      if (!workspace.view(view).routes.has(name)) await workspace.settle(serversOf(known), wait_seconds);
      try {
        const progress = (update: JsonObject): void => context.emit({ ...update, type: 'progress' });
        const caller = { ...programCaller(principal, face, cancellation), progress };
        return (await workspace.pipeline.call(view, { name, arguments: args }, caller)).value;
      } catch (error) {
        throw error instanceof RpcError ? new Fault('failed', error.message) : error;
      }
    },
  }),
};
