import { Fault } from '../../protocol/fault.ts';
import { isObject, type Json, type JsonObject, own } from '../../protocol/json.ts';
import { bodyOf, type Field, fieldOf } from './body.ts';
import { type Operation, type Parameter, PLACEHOLDER } from './operation.ts';
import { encode, joined, type Pair, pairsOf, queryOf } from './styles.ts';

/** What the configuration puts in every request. No argument replaces any of it. */
export interface Fixed {
  /** With names in lower case. */
  headers: Record<string, string>;
  query: Record<string, string>;
}

export interface RestRequest {
  method: string;
  origin: string;
  /** With its query. */
  path: string;
  headers: Record<string, string>;
  body?: Buffer;
}

const WITHOUT_BODY = new Set(['GET', 'HEAD', 'DELETE', 'OPTIONS']);
const ACCEPT = 'application/json, */*;q=0.8';

/** Puts each argument in its place. Throws a `Fault` for one that would reach beyond it. */
export function requestOf(base: URL, operation: Operation, args: JsonObject, fixed: Fixed): RestRequest {
  const fields = fieldsOf(operation, args);
  const given = (place: Parameter['in']): Field[] =>
    fields.filter(([parameter, value]) => parameter.in === place && (value !== null || place === 'body'));
  const whole = operation.body?.whole === undefined ? undefined : own(args, operation.body.whole);
  const body = bodyOf(operation, given('body'), whole);
  const [path = '', ownQuery] = pathOf(operation, given('path')).split(/\?(.*)/s);
  const fixedPairs = Object.entries(fixed.query).map(([name, value]): Pair => [name, encode(value)]);
  const preset = [base.search.slice(1), ownQuery, queryOf(fixedPairs)].filter(Boolean).join('&');
  const query = [preset, queryOf(queryPairs(operation, given('query'), preset))].filter(Boolean).join('&');
  const cookies = given('cookie').flatMap(([parameter, value]) =>
    queryOf(pairsOf({ ...parameter, explode: false }, value)),
  );
  const cookie = [fixed.headers.cookie ?? [], cookies].flat().join('; ');
  return {
    method: operation.method,
    origin: base.origin,
    path: (base.pathname.replace(/\/+$/, '') + path || '/') + (query && `?${query}`),
    headers: {
      accept: ACCEPT,
      ...Object.fromEntries(given('header').map(headerOf)),
      ...(body && { 'content-type': body.type }),
      ...fixed.headers,
      ...(body && !body.type.endsWith('json') && { 'content-type': body.type }),
      ...(cookie && { cookie }),
    },
    body: body?.bytes,
  };
}

/** An argument without a place goes to the query of a request without a body, and otherwise into the body. */
function fieldsOf({ parameters, method, body }: Operation, args: JsonObject): Field[] {
  return Object.entries(args).flatMap(([argument, value]): Field[] => {
    if (value === undefined || argument === body?.whole) return [];
    const places = parameters.filter((parameter) => parameter.argument === argument);
    if (places.length > 0) return places.map((parameter) => [parameter, value]);
    const place = WITHOUT_BODY.has(method) ? 'query' : 'body';
    const shadowed = parameters.find((parameter) => parameter.in === place && parameter.name === argument);
    const instead = shadowed?.argument ?? (place === 'body' ? body?.whole : undefined);
    if (instead !== undefined) throw new Fault('invalid', `"${argument}" is not a parameter. Use "${instead}".`);
    return [[{ ...fieldOf(argument, value)[0], in: place }, value]];
  });
}

function pathOf(operation: Operation, fields: Field[]): string {
  const template = operation.path.replace(/#.*/s, '').replace(/^(?![/?]|$)/, '/');
  const filled = template.split('/').map((segment) => {
    const text = segment.replace(PLACEHOLDER, (_whole, name: string) => {
      const field = fields.find(([parameter]) => parameter.name === name);
      const value = field ? joined(...field, encode) : '';
      if (value === '') throw new Fault('invalid', `"${name}" is part of the path, so it must be given and not empty.`);
      return value;
    });
    // Some servers decode a path before they resolve its dots.
    const climbs =
      text !== segment &&
      text
        .replace(/\?.*/s, '')
        .split(/%2F|%5C/i)
        .some(isDots);
    if (climbs) throw new Fault('invalid', `A value for ${segment} in the path cannot be or hold "." or "..".`);
    return text;
  });
  return filled.join('/').replace(/[^!-~]+/g, encode);
}

function isDots(segment: string): boolean {
  return /^\.\.?(%3B|$)/i.test(segment);
}

/** A field of an exploded object, or an argument without a place, must not pass for another parameter. */
function queryPairs({ parameters }: Operation, fields: Field[], preset: string): Pair[] {
  const stem = (name: string): string => name.replace(/\[.*/s, '').trim().toLowerCase();
  const presets = new Set([...new URLSearchParams(preset).keys()].map(stem));
  const declared = parameters.filter((parameter) => parameter.in === 'query');
  return fields.flatMap(([parameter, value]) => {
    const pairs = pairsOf(parameter, value);
    const isOwn = (name: string): boolean =>
      declared.includes(parameter) && (!isObject(value) || stem(name) === stem(parameter.name));
    for (const [name] of pairs) {
      const isTaken = !isOwn(name) && declared.some((other) => stem(other.name) === stem(name));
      if (isTaken || presets.has(stem(name))) {
        throw new Fault('invalid', `"${parameter.argument}" cannot set the query parameter "${name}".`);
      }
    }
    return pairs;
  });
}

function headerOf([parameter, value]: [Parameter, Json]): [string, string] {
  return [parameter.name.toLowerCase(), headerValue(`"${parameter.argument}"`, joined(parameter, value, String))];
}

export function headerValue(what: string, text: string): string {
  if (!/[^\t -~\x80-\xff]/.test(text)) return text;
  throw new Fault('invalid', `${what} is sent as a header, so it must be one line of Latin text.`);
}
