import type { JsonObject } from '../../protocol/json.ts';
import { mapSchema, pointerSteps } from '../../protocol/schema-walk.ts';

const PREVIEW = {
  type: 'object',
  description: 'A preview, in place of a large result.',
  properties: { cached: { type: 'boolean' }, token: { type: 'string' }, preview: { type: 'string' } },
  required: ['cached', 'preview'],
};

const widened = new WeakMap<JsonObject, JsonObject>();

/** "The original or a preview". Official clients check a result against the listed schema, and would refuse a preview. */
export function widenOutputSchema(original: JsonObject, further?: JsonObject): JsonObject {
  const schema = widened.getOrInsertComputed(original, () => widen(original));
  return further ? { ...schema, anyOf: [schema.anyOf ?? [], further].flat() } : schema;
}

function widen(original: JsonObject): JsonObject {
  // Without its `$id`, a client cannot mistake it for the original that it compiled earlier.
  const { $schema, $id: _id, $defs, definitions, ...branch } = mapSchema(original, (schema) => moved(schema, original));
  return {
    $schema,
    type: original.type === 'object' ? 'object' : undefined,
    anyOf: [branch, PREVIEW],
    $defs,
    definitions,
  };
}

/** Definitions stay at the top. A pointer to anything else follows it into the first branch. */
function moved(schema: JsonObject, { $id }: JsonObject): JsonObject {
  if (typeof schema.$ref !== 'string') return schema;
  const [base, fragment = ''] = schema.$ref.split('#');
  if (base !== '' && base !== $id) return schema;
  const steps = pointerSteps(`#${fragment}`);
  const stays = !steps || steps[0] === '$defs' || steps[0] === 'definitions';
  return { ...schema, $ref: stays ? `#${fragment}` : `#/anyOf/0${fragment}` };
}
