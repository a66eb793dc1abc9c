import { didYouMean } from '../../config/nearest.ts';
import { isHttpUrl } from '../../config/rules.ts';
import { Fault } from '../../protocol/fault.ts';
import { credentialsInText } from '../../safety/credentials.ts';
import { FLOORS_KEY } from '../../safety/levels.ts';
import type { DialContext } from '../../upstream/server.ts';
import { definitionOf, enabledTools, type HostedTool, hostedConnection } from '../hosted.ts';
import type { Hosting, ProviderDial } from '../hosting.ts';
import { RestApi } from './api.ts';
import { declaredOperation } from './declared.ts';
import { annotationsOf, type Operation } from './operation.ts';
import { addressOfServer, Origins } from './origins.ts';

/** The method is a delete verb, whatever the operation is named. */
const DELETES = { [FLOORS_KEY]: [{ level: 'L5', reason: 'its method is DELETE' }] };

/** A REST API, from declared endpoints, an OpenAPI document or both. */
export const dialRest: ProviderDial = async (hosting, context) => {
  const { base_url, openapi, endpoints = [] } = hosting.provider.rest ?? {};
  const given = base_url === undefined ? undefined : baseOf(hosting.expand(base_url), hosting);
  const document = openapi ? await (await import('../openapi/load.ts')).loadApi(hosting, given, context) : undefined;
  for (const warning of document?.warnings ?? []) context.onWarning(warning);
  const operations = [...(document?.operations ?? []), ...endpoints.map(declaredOperation)];
  if (operations.length === 0) throw new Fault('invalid', 'its API has no operations');
  const base = given ?? baseIn(document?.address ?? '', operations, hosting);
  const origins = new Origins(hosting, base);
  const api = new RestApi(hosting, origins, context.limits);
  const { auth, headers } = hosting.provider.rest ?? {};
  const hasCredentials = (auth?.type ?? 'none') !== 'none' || headers !== undefined;
  const untrusted = new Set<string>();
  const runOf = (operation: Operation): HostedTool['run'] => {
    const { server } = operation;
    const address = server === undefined ? base : addressOfServer(server, document?.address ?? '', base);
    if (!address)
      return () => Promise.reject(new Fault('invalid', `Its server, "${server}", is no whole HTTP address.`));
    if (hasCredentials && !origins.getsCredentials(address)) untrusted.add(address.origin);
    return (args, caller) => api.call(address, operation, args, caller);
  };
  const tools = toolsOf(new Map(operations.map((each) => [each.name, each])), runOf, hosting, context);
  if (untrusted.size > 0) {
    const named = [...untrusted].slice(0, 5).join(', ');
    context.onWarning(
      `Some operations go to ${named}, without "auth" and "headers". To send those, use "trusted_origins"`,
    );
  }
  return hostedConnection({ transport: 'rest', tools, close: () => api.close() }, hosting);
};

/** A file may name no server for the whole API, when each operation has its own. */
function baseIn(address: string, operations: Operation[], hosting: Hosting): URL {
  const isUnused = !isHttpUrl(address) && operations.every(({ server }) => server !== undefined && isHttpUrl(server));
  return baseOf((isUnused && operations[0]?.server) || address, hosting);
}

function baseOf(address: string, { masker }: Hosting): URL {
  for (const credential of credentialsInText(address)) masker.add(credential);
  if (isHttpUrl(address) && !address.includes('{')) return new URL(address);
  throw new Fault('invalid', `it needs a "base_url" that starts with http:// or https://, and has only "${address}"`);
}

/** An API that drops an operation costs that tool alone. */
function toolsOf(
  operations: Map<string, Operation>,
  runOf: (operation: Operation) => HostedTool['run'],
  hosting: Hosting,
  context: DialContext,
): HostedTool[] {
  const everyOne = (): ReturnType<typeof enabledTools> => [...operations.keys()].map((name) => ({ name }));
  return (hosting.provider.tools ? enabledTools(hosting) : everyOne()).flatMap((entry): HostedTool[] => {
    const wanted = entry.function ?? entry.name;
    const operation = operations.get(wanted) ?? operations.get(wanted.replace(/[^\w-]+/g, '_'));
    if (!operation) {
      context.onWarning(`Its API has no operation "${wanted}".${didYouMean(wanted, operations.keys())}`);
      return [];
    }
    const { description, inputSchema, method } = operation;
    const _meta = method === 'DELETE' ? DELETES : undefined;
    const definition = definitionOf(entry, { description, inputSchema, annotations: annotationsOf(method), _meta });
    return [{ definition, secrets: entry.secrets?.env, run: runOf(operation) }];
  });
}
