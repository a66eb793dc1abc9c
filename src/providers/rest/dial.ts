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
  const api = new RestApi(given ?? baseOf(document?.address ?? '', hosting), hosting, context.limits);
  const tools = toolsOf(new Map(operations.map((each) => [each.name, each])), api, hosting, context);
  return hostedConnection({ transport: 'rest', tools, close: () => api.close() }, hosting);
};

function baseOf(address: string, { masker }: Hosting): URL {
  for (const credential of credentialsInText(address)) masker.add(credential);
  if (isHttpUrl(address) && !address.includes('{')) return new URL(address);
  throw new Fault('invalid', `it needs a "base_url" that starts with http:// or https://, and has only "${address}"`);
}

/** An API that drops an operation costs that tool alone. */
function toolsOf(
  operations: Map<string, Operation>,
  api: RestApi,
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
    return [{ definition, secrets: entry.secrets?.env, run: (args, caller) => api.call(operation, args, caller) }];
  });
}
