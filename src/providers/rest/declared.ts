import type { RestEndpoint } from '../../config/provider.ts';
import { type Operation, type Parameter, placeholdersIn } from './operation.ts';

/** An entry of `endpoints`. Its schema only names the arguments: an entry of `tools` can say more. */
export function declaredOperation(endpoint: RestEndpoint): Operation {
  const { name, description, path, query_params = [], header_params = [], body_params = [] } = endpoint;
  const method = endpoint.method?.toUpperCase() ?? 'GET';
  const inPath = [...new Set(placeholdersIn(path))];
  const placed = (names: string[], place: Parameter['in']): Parameter[] =>
    names.map((each) => ({ argument: each, name: each, in: place }));
  const parameters = [
    ...placed(inPath, 'path'),
    ...placed(query_params, 'query'),
    ...placed(header_params, 'header'),
    ...placed(body_params, 'body'),
  ];
  const properties = Object.fromEntries(parameters.map(({ argument }) => [argument, {}]));
  return {
    name,
    description: description ?? `${method} ${path}`,
    method,
    path,
    parameters,
    inputSchema: { type: 'object', properties, required: inPath },
    body: body_params.length > 0 ? { mediaType: 'application/json', required: true } : undefined,
  };
}
