import { unescape as unescapeUrl } from 'node:querystring';
import { isObject, type Json, type JsonObject, own } from './json.ts';

const ONE_SCHEMA = new Set(
  `items additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties propertyNames
   not if then else allOf anyOf oneOf prefixItems`.split(/\s+/),
);
const SCHEMAS_BY_NAME = new Set(['properties', 'patternProperties', 'dependentSchemas', '$defs', 'definitions']);

/** Applies `change` to each subschema, innermost first. Parts that it returns unchanged keep their identity. */
export function mapSchema(schema: JsonObject, change: (schema: JsonObject) => JsonObject): JsonObject {
  const visit = (node: Json | undefined): Json | undefined => {
    if (isObject(node)) return mapSchema(node, change);
    if (!Array.isArray(node)) return node;
    const items = node.map(visit) as Json[];
    return items.every((item, index) => item === node[index]) ? node : items;
  };
  const mapped = mapValues(schema, (value, keyword) => {
    if (ONE_SCHEMA.has(keyword)) return visit(value);
    return SCHEMAS_BY_NAME.has(keyword) && isObject(value) ? mapValues(value, visit) : value;
  });
  return change(mapped);
}

export function mapValues(
  object: JsonObject,
  change: (value: Json | undefined, key: string) => Json | undefined,
): JsonObject {
  let changed = object;
  for (const key of Object.keys(object)) {
    const value = change(object[key], key);
    if (value === object[key]) continue;
    if (changed === object) changed = { ...object };
    changed[key] = value;
  }
  return changed;
}

/** The steps of a reference such as `#/$defs/Item`, or nothing when it is no pointer into the same schema. */
export function pointerSteps(reference: Json | undefined): string[] | undefined {
  if (typeof reference !== 'string' || !/^#(\/|$)/.test(reference)) return undefined;
  const steps = unescapeUrl(reference).split('/').slice(1);
  return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

export function valueAt(root: Json, steps: readonly string[]): Json | undefined {
  let node: Json | undefined = root;
  for (const step of steps) {
    if (Array.isArray(node)) node = /^\d+$/.test(step) ? node[Number(step)] : undefined;
    else node = isObject(node) ? own(node, step) : undefined;
  }
  return node;
}
