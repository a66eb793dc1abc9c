import { isObject, type Json, type JsonObject } from '../../protocol/json.ts';
import type { References } from './references.ts';

const KEPT = new Set(
  `type title description format default enum const minimum maximum multipleOf minLength maxLength pattern
   minItems maxItems uniqueItems minProperties maxProperties deprecated`.split(/\s+/),
);
const TYPES = new Set(['string', 'number', 'integer', 'boolean', 'array', 'object', 'null']);

/** The depths that are tried in turn, until a schema has no more than `MOST_NODES` parts. */
const DEPTHS = [12, 5, 3, 2, 1];
const MOST_NODES = 300;

class TooLarge extends Error {}

/**
 * Turns OpenAPI's schemas into plain JSON Schema for a request, without `$ref`, which many clients cannot read.
 * Where a schema recurs or is too large it is left open: whatever the API takes, the result accepts.
 */
export class Schemas {
  readonly #references: References;
  readonly #converted = new Map<JsonObject, JsonObject>();
  #above: JsonObject[] = [];
  #nodesLeft = 0;

  constructor(references: References) {
    this.#references = references;
  }

  convert(node: Json | undefined): JsonObject {
    const schema = this.#references.follow(node);
    return this.#converted.getOrInsertComputed(schema, () => this.#fitted(schema));
  }

  #fitted(schema: JsonObject): JsonObject {
    for (const depth of DEPTHS) {
      this.#above = [];
      this.#nodesLeft = depth === 1 ? MOST_NODES * 20 : MOST_NODES;
      try {
        return this.#visit(schema, depth);
      } catch (error) {
        if (!(error instanceof TooLarge)) throw error;
      }
    }
    return leafOf(schema);
  }

  #visit(node: Json | undefined, depth: number): JsonObject {
    if (this.#nodesLeft-- === 0) throw new TooLarge();
    const schema = this.#references.follow(node);
    const converted = leafOf(schema);
    if (isObject(node) && typeof node.description === 'string') converted.description = node.description;
    if (depth === 0 || this.#above.includes(schema)) return converted;
    this.#above.push(schema);
    this.#addFields(converted, schema, depth - 1);
    if (isObject(schema.items)) converted.items = this.#visit(schema.items, depth - 1);
    const choices = schema.oneOf ?? schema.anyOf;
    // `oneOf` would refuse a value that fits two choices once they are left open.
    if (Array.isArray(choices) && choices.length > 0) {
      converted.anyOf = choices.map((choice) => this.#visit(choice, depth - 1));
      if (schema.nullable === true) converted.anyOf.push({ type: 'null' });
    }
    const parts = Array.isArray(schema.allOf) ? schema.allOf.map((part) => this.#visit(part, depth)) : [];
    this.#above.pop();
    return parts.length === 0 ? converted : orNull([...parts, converted].reduce(merged), schema);
  }

  #addFields(converted: JsonObject, schema: JsonObject, depth: number): void {
    const fields = Object.entries(isObject(schema.properties) ? schema.properties : {});
    const isReadOnly = (field: Json | undefined): boolean =>
      (isObject(field) && field.readOnly === true) || this.#references.follow(field).readOnly === true;
    const readOnly = fields.filter(([, field]) => isReadOnly(field)).map(([name]) => name);
    const writable = fields.filter(([name]) => !readOnly.includes(name));
    if (writable.length > 0) {
      converted.properties = Object.fromEntries(writable.map(([name, field]) => [name, this.#visit(field, depth)]));
    }
    const listed = Array.isArray(schema.required) ? schema.required : [];
    const required = listed.filter((name) => typeof name === 'string' && !readOnly.includes(name));
    if (required.length > 0) converted.required = required;
    if (isObject(schema.additionalProperties) && !schema.patternProperties) {
      converted.additionalProperties = this.#visit(schema.additionalProperties, depth);
    }
  }
}

/** The keywords of a schema that hold no other schema. */
function leafOf(schema: JsonObject): JsonObject {
  const leaf: JsonObject = {};
  for (const keyword in schema) if (KEPT.has(keyword)) leaf[keyword] = schema[keyword];
  if (leaf.type === 'file') Object.assign(leaf, { type: 'string', format: 'binary' });
  const types = [leaf.type].flat();
  if (!types.every((type) => TYPES.has(String(type)))) delete leaf.type;
  if (types.includes('array')) leaf.items = {};
  for (const bound of ['Minimum', 'Maximum']) {
    const [plain, exclusive] = [bound.toLowerCase(), `exclusive${bound}`];
    const limit = schema[exclusive] === true ? leaf[plain] : schema[exclusive];
    if (typeof limit === 'number') leaf[exclusive] = limit;
    if (schema[exclusive] === true) delete leaf[plain];
  }
  return orNull(leaf, schema);
}

function orNull(converted: JsonObject, { nullable, 'x-nullable': swagger }: JsonObject): JsonObject {
  if (nullable !== true && swagger !== true) return converted;
  const { type, enum: values } = converted;
  if (typeof type === 'string' && type !== 'null') converted.type = [type, 'null'];
  if (Array.isArray(values) && !values.includes(null)) converted.enum = [...values, null];
  return converted;
}

/** `allOf` as one schema. Where two parts say the same keyword, the later one stands, which only lets more through. */
function merged(under: JsonObject, over: JsonObject): JsonObject {
  const both = { ...under, ...over };
  if (isObject(under.properties) && isObject(over.properties)) {
    const before = under.properties;
    const refined = Object.entries(over.properties).map(([name, field]) => {
      const earlier = Object.hasOwn(before, name) ? before[name] : undefined;
      return [name, isObject(earlier) && isObject(field) ? merged(earlier, field) : field];
    });
    both.properties = { ...before, ...Object.fromEntries(refined) };
  }
  if (Array.isArray(under.required) && Array.isArray(over.required)) {
    both.required = [...new Set([...under.required, ...over.required])];
  }
  if (isObject(under.items) && isObject(over.items)) both.items = merged(under.items, over.items);
  return both;
}
