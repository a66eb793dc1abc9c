import { isObject, type Json, type JsonObject } from './json.ts';
import type { Revision } from './revisions.ts';
import { mapValues, valueAt } from './schema-walk.ts';

// A form of 2025-06-18 has no choices with titles, and no choice of several.

const WITH_RICH_CHOICES = '2025-11-25';

export function formFor(params: JsonObject, revision: Revision): JsonObject {
  const schema = params.requestedSchema;
  if (revision >= WITH_RICH_CHOICES || !isObject(schema) || !isObject(schema.properties)) return params;
  return { ...params, requestedSchema: { ...schema, properties: mapValues(schema.properties, plainField) } };
}

/** The answer to a form that `formFor` changed, as its server expects it. `params` are the server's own. */
export function answerFrom(answer: JsonObject, params: JsonObject, revision: Revision): JsonObject {
  if (revision >= WITH_RICH_CHOICES || !isObject(answer.content)) return answer;
  const content = mapValues(answer.content, (value, name) => {
    const isList = valueAt(params, ['requestedSchema', 'properties', name, 'type']) === 'array';
    return isList && typeof value === 'string'
      ? value
          .split(',')
          .map((each) => each.trim())
          .filter(Boolean)
      : value;
  });
  return { ...answer, content };
}

function plainField(field: Json | undefined): Json | undefined {
  if (!isObject(field)) return field;
  if (field.type === 'array') {
    const values = isObject(field.items) ? choicesOf(field.items).map((choice) => choice.const) : [];
    const description = `${field.description ?? ''} Any of these, separated by commas: ${values.join(', ')}`.trim();
    return { type: 'string', title: field.title, description };
  }
  if (field.oneOf === undefined) return field;
  const choices = choicesOf(field);
  const enumNames = choices.map((choice) => choice.title ?? choice.const ?? null);
  return { ...field, oneOf: undefined, enum: choices.map((choice) => choice.const ?? null), enumNames };
}

function choicesOf(schema: JsonObject): JsonObject[] {
  const choices = schema.oneOf ?? schema.anyOf ?? schema.enum;
  return Array.isArray(choices) ? choices.map((choice) => (isObject(choice) ? choice : { const: choice })) : [];
}
