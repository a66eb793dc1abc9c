import * as z from 'zod';
import { isObject, type JsonObject } from '../protocol/json.ts';
import { providerSchema } from './provider.ts';
import { configSchema } from './schema.ts';

type Schema = z.core.JSONSchema.BaseSchema;

const TYPED_AS_TEXT = { type: ['string', 'number', 'boolean'] };

/** The configuration's JSON Schema, for editors. It is in draft 7, which they all read. */
export function configJsonSchema(): JsonObject {
  const schema = convert(configSchema);
  const server = fieldsOf(fieldsOf(schema).mcp_servers?.additionalProperties);
  const { $schema: _dialect, ...provider } = convert(providerSchema);
  Object.assign(server.args ?? {}, { items: TYPED_AS_TEXT });
  for (const table of [server.env, server.headers]) Object.assign(table ?? {}, { additionalProperties: TYPED_AS_TEXT });
  // A key that a provider does not support draws only a warning.
  Object.assign(server.provider ?? {}, { ...provider, additionalProperties: true });
  return { title: 'Toolyard configuration', ...schema, patternProperties: { '^x-': {} } };
}

function convert(schema: z.ZodType): JsonObject {
  const options = { target: 'draft-7', io: 'input', unrepresentable: 'any', override: allowShortForms } as const;
  return z.toJSONSchema(schema, options) as JsonObject;
}

/** What a preprocessing step accepts is found by trying it: nothing for a mapping, or a list of names for a table. */
function allowShortForms({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodTypes; jsonSchema: Schema }): void {
  if (zodSchema._zod.def.type !== 'pipe' || jsonSchema.type !== 'object') return;
  const accepts = (value: unknown): boolean => z.safeParse(zodSchema, value).success;
  const takesList = accepts(['name']);
  const type = ['object', ...(accepts(null) ? ['null'] : []), ...(takesList ? ['array'] : [])];
  Object.assign(jsonSchema, { type }, takesList && { items: { type: 'string' } });
}

function fieldsOf(schema: unknown): Record<string, JsonObject | undefined> {
  return isObject(schema) && isObject(schema.properties) ? (schema.properties as Record<string, JsonObject>) : {};
}
