import { isObject, type Json, type JsonObject } from '../../protocol/json.ts';
import { type Operation, PLACEHOLDER, placeholdersIn } from '../rest/operation.ts';
import { Inputs, objectIn } from './inputs.ts';
import type { References } from './references.ts';
import { Schemas } from './schemas.ts';
import { fromSwagger, swaggerAddress } from './swagger.ts';

export interface Source {
  /** A URL, also for a file. */
  location: string;
  /** Parameters that the configuration fills, as `place name` in lower case. */
  reserved: string[];
}

export interface Api {
  /** The first server's, which may be relative. */
  address: string;
  operations: Operation[];
  warnings: string[];
}

const METHODS = ['get', 'head', 'post', 'put', 'patch', 'delete', 'options'];
const PLACES = ['path', 'query', 'header', 'cookie'];
/** Headers that belong to the request itself, and never to a caller. */
const OWN_HEADERS =
  /^(accept(-encoding)?|content-(type|length)|(proxy-)?authorization|host|cookie|connection|transfer-encoding|expect|upgrade)$/i;
const LONGEST_DESCRIPTION = 2000;

/** Reads an OpenAPI 3.x or Swagger 2 document. */
export function readApi(document: Json, references: References, { location, reserved }: Source): Api {
  const root = objectIn(document);
  const isSwagger = /^2(\.|$)/.test(String(root.swagger));
  if (!isSwagger && !/^3(\.|$)/.test(String(root.openapi)))
    throw new Error('it has no "openapi: 3.x" or "swagger: 2.0"');
  const schemas = new Schemas(references);
  const names = new Set<string>();
  const isArgument = ({ in: place, name }: JsonObject): boolean =>
    PLACES.includes(String(place)) &&
    !reserved.includes(`${place} ${name}`.toLowerCase()) &&
    !(place === 'header' && OWN_HEADERS.test(String(name)));

  const operationOf = (path: string, item: JsonObject, method: string, given: JsonObject): Operation => {
    const listed = [item.parameters, given.parameters].flatMap((each) => (Array.isArray(each) ? each : []));
    const implied = placeholdersIn(path).map((name) => ({ name, in: 'path', type: 'string' }));
    const all = distinct([...implied, ...listed.map((each) => references.follow(each))]);
    const { parameters, body } = isSwagger
      ? fromSwagger(all, given.consumes ?? root.consumes)
      : { parameters: all, body: references.follow(given.requestBody) };
    const inputs = new Inputs(schemas);
    for (const parameter of parameters.filter(isArgument)) inputs.addParameter(parameter);
    if (method !== 'GET' && method !== 'HEAD') inputs.addBody(body);
    return {
      name: unique(nameOf(given, method, path), names),
      description: descriptionOf(given) || `${method} ${path}`,
      method,
      path,
      server: addressOf(given) ?? addressOf(item),
      inputSchema: inputs.schema,
      parameters: inputs.parameters,
      body: inputs.body,
    };
  };

  const operations = Object.entries(objectIn(root.paths)).flatMap(([path, node]) => {
    const item = path.startsWith('x-') ? {} : references.follow(node);
    const methods = METHODS.filter((method) => isObject(item[method]));
    return methods.map((method) => operationOf(path, item, method.toUpperCase(), references.follow(item[method])));
  });
  const [broken] = references.broken;
  const count = references.broken.size;
  const warnings = broken
    ? [`Its OpenAPI document has ${count} $ref that cannot be followed, such as "${broken}"`]
    : [];
  const address = isSwagger ? swaggerAddress(root, !location.startsWith('file:')) : (addressOf(root) ?? '/');
  return { operations, warnings, address };
}

/** The last of one name and place counts, so an operation's own parameter overrides its path's. */
function distinct(parameters: JsonObject[]): JsonObject[] {
  return [...new Map(parameters.map((each) => [`${each.in} ${each.name}`, each])).values()];
}

function nameOf({ operationId }: JsonObject, method: string, path: string): string {
  const legal = (text: string): string => text.replace(/[^\w-]+/g, '_').replace(/^_+|_+$/g, '');
  return legal(String(operationId ?? '')) || legal(`${method.toLowerCase()} ${path}`);
}

function unique(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted}_${count}`;
  taken.add(name);
  return name;
}

function descriptionOf({ summary, description, deprecated }: JsonObject): string {
  const parts = [deprecated === true && 'Deprecated.', summary, description];
  const text = [...new Set(parts.flatMap((part) => (typeof part === 'string' && part.trim()) || []))].join('\n\n');
  return text.length > LONGEST_DESCRIPTION ? `${[...text].slice(0, LONGEST_DESCRIPTION - 1).join('')}…` : text;
}

function addressOf({ servers }: JsonObject): string | undefined {
  const { url, variables } = objectIn(Array.isArray(servers) ? servers[0] : undefined);
  if (url === undefined) return undefined;
  return String(url).replace(PLACEHOLDER, (whole, name) =>
    String(objectIn(objectIn(variables)[name]).default ?? whole),
  );
}
