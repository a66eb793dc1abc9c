import * as z from 'zod';
import { isObject, type JsonObject } from '../protocol/json.ts';

/** Any JSON object, passed on untouched so that its numbers stay exact. */
export const jsonObject = z
  .unknown()
  .refine(isObject, 'must be a JSON object')
  .meta({ type: 'object' }) as unknown as z.ZodType<JsonObject, JsonObject>;
