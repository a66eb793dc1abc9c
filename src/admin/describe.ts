import * as z from 'zod';
import type { JsonObject } from '../protocol/json.ts';
import type { Operation } from './operation.ts';

/** The JSON Schema of what an operation takes. */
export function inputSchemaOf({ input }: Operation): JsonObject {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' });
  return { type: 'object', ...(schema as object) };
}
