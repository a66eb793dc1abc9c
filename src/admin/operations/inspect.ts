import * as z from 'zod';
import { didYouMean } from '../../config/nearest.ts';
import { DEFAULT_VIEW } from '../../config/selection.ts';
import { stepTool } from '../../pipeline/resolve.ts';
import { RpcError } from '../../protocol/errors.ts';
import { Fault } from '../../protocol/fault.ts';
import type { Prompt, Resource, ResourceTemplate, Tool } from '../../protocol/mcp.ts';
import type { Payload } from '../../protocol/payload.ts';
import type { Server } from '../../upstream/server.ts';
import { isWithheld } from '../../views/route.ts';
import { type Place, shelfOf } from '../../views/shelf.ts';
import type { View } from '../../views/view.ts';
import { callerOf, type ProgressEvent } from '../caller.ts';
import { jsonObject } from '../inputs.ts';
import { type OperationContext, operation } from '../operation.ts';
import { grantedView } from './tools.ts';

const target = {
  view: z.string().default(DEFAULT_VIEW).describe('The view whose rules apply.'),
  server: z.string().optional().describe("Takes one server's tools by their own names, listed by the view or not."),
};

interface Listing {
  tools: Tool[];
  /** A server's tools that the view's rules keep out. */
  withheld: { name: string; reason: string }[];
  prompts: Prompt[];
  resources: Resource[];
  templates: ResourceTemplate[];
}

function serverNamed(name: string, { workspace: { servers } }: Pick<OperationContext, 'workspace'>): Server {
  const server = servers.get(name);
  if (server) return server;
  throw new Fault(
    'not_found',
    `No server named "${name}" is running.${didYouMean(name, Object.keys(servers.configs))}`,
  );
}

/** Going past a view's list is for those who could add the tool to it. */
function reachedServer(name: string, context: Pick<OperationContext, 'workspace' | 'principal'>): Server {
  const right = context.workspace.file ? 'operator' : 'admin';
  if (context.principal.rights.includes(right)) return serverNamed(name, context);
  throw new Fault('forbidden', `Inspecting a server needs the ${right} right. Inspect a view instead.`);
}

function toolsOf(view: View, server: Server | undefined): Pick<Listing, 'tools' | 'withheld'> {
  if (!server) return { tools: [...view.routes.values()].map(({ tool }) => tool), withheld: [] };
  const listing: Pick<Listing, 'tools' | 'withheld'> = { tools: [], withheld: [] };
  for (const { name } of server.catalog?.tools ?? []) {
    const step = view.step(server.name, name);
    if (step && !isWithheld(step)) listing.tools.push({ ...step.tool, name });
    else listing.withheld.push({ name, reason: step?.reason ?? "its server's entry hides it" });
  }
  return listing;
}

const request = z.strictObject({
  ...target,
  method: z.enum(['tools/call', 'prompts/get', 'resources/read']),
  params: jsonObject.describe("The method's parameters, as in MCP."),
});

function send(
  { view, server, method, params }: z.output<typeof request>,
  context: OperationContext<ProgressEvent>,
): Promise<Payload> {
  const { pipeline, library } = context.workspace;
  const caller = callerOf(context);
  grantedView(view, context);
  if (method === 'prompts/get') return library.prompt(view, params, caller);
  if (method === 'resources/read') return library.read(view, params, caller);
  if (server === undefined) return pipeline.call(view, params, caller);
  return pipeline.run(view, stepTool(reachedServer(server, context), String(params.name)), params, caller);
}

export const inspectOperations = {
  'inspect.list': operation({
    summary: "Lists a view's tools, prompts and resources, or one server's under that view's rules.",
    right: 'use',
    readOnly: true,
    forModels: false,
    input: z.strictObject(target),
    async run(input, context): Promise<Listing> {
      const view = grantedView(input.view, context);
      const server = input.server === undefined ? undefined : reachedServer(input.server, context);
      const { prompts, resources, templates } = shelfOf(view);
      const shown = <T>(entries: Iterable<Place & { shown: T }>): T[] =>
        [...entries].filter((entry) => (server ?? entry.server) === entry.server).map((entry) => entry.shown);
      const { user } = context.principal;
      return {
        ...toolsOf(view, server),
        prompts: shown(prompts.values()),
        resources: shown([...resources.values()].filter((entry) => (entry.server.privateTo ?? user) === user)),
        templates: shown(templates.values()),
      };
    },
  }),

  'inspect.tool': operation({
    summary: "Gives a server's own definition of a tool, before any reshaping.",
    right: 'admin',
    readOnly: true,
    forModels: false,
    input: z.strictObject({ server: z.string(), tool: z.string() }),
    async run({ server, tool }, context) {
      const definition = serverNamed(server, context).catalog?.tools.find(({ name }) => name === tool);
      if (definition) return definition;
      throw new Fault('not_found', `"${server}" has no tool named "${tool}".`);
    },
  }),

  'inspect.send': operation({
    summary: 'Calls a tool, gets a prompt or reads a resource, and times it. Streams progress and questions.',
    right: 'use',
    readOnly: false,
    forModels: false,
    input: request,
    async run(input, context: OperationContext<ProgressEvent>) {
      const started = performance.now();
      try {
        const { value: result } = await send(input, context);
        return { result, ms: performance.now() - started };
      } catch (error) {
        throw error instanceof RpcError ? new Fault('failed', error.message) : error;
      }
    },
  }),
};
