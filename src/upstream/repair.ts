import { isObject, type Json, type JsonObject } from '../protocol/json.ts';
import type { Tool } from '../protocol/mcp.ts';
import { mapSchema, mapValues, pointerSteps, valueAt } from '../protocol/schema-walk.ts';
import { TOO_DEEP } from '../protocol/too-deep.ts';

type Report = (what: string) => void;

const LONGEST_NAME = 1000;
const HINTS = new Set(['readOnlyHint', 'destructiveHint', 'idempotentHint', 'openWorldHint']);
const isText = (value: unknown): boolean => typeof value === 'string';

const OPTIONAL_FIELDS: Record<string, (value: unknown) => boolean> = {
  title: isText,
  description: isText,
  annotations: isObject,
  outputSchema: isObject,
  execution: isObject,
  icons: Array.isArray,
  _meta: isObject,
};

/**
 * Clients refuse a whole list over one bad definition. This mends what is harmless to mend, and returns
 * nothing for a tool that is beyond it. A sound definition comes back as the same object.
 */
export function repairTool(definition: Json, warn: Report): Tool | undefined {
  if (definition === TOO_DEEP) return void warn('A tool was left out: it is nested deeper than max_json_depth');
  if (!isObject(definition) || typeof definition.name !== 'string' || definition.name === '') {
    return void warn('A tool without a name was left out');
  }
  const report: Report = (what) => warn(`Tool "${String(definition.name).slice(0, 100)}" ${what}`);
  if (definition.name.length > LONGEST_NAME) return void report('was left out: its name is too long');
  const input = definition.inputSchema ?? {};
  if (!isObject(input) || ![input.type ?? 'object'].flat().includes('object')) {
    return void report('was left out: its inputSchema does not describe an object');
  }
  if (input.type !== 'object') report('had no inputSchema of type "object", and was given one');
  const typed = input.type === 'object' ? definition : { ...definition, inputSchema: { ...input, type: 'object' } };
  return mapValues(typed, (value, field) => {
    const isSound = Object.hasOwn(OPTIONAL_FIELDS, field) ? OPTIONAL_FIELDS[field]?.(value) : true;
    if (!isSound) return value === null ? undefined : void report(`had a malformed ${field}, which was left out`);
    if (field === 'annotations') return repairAnnotations(value as JsonObject);
    if (field !== 'inputSchema' && field !== 'outputSchema') return value;
    return repairSchema(value as JsonObject, field === 'outputSchema', (what) => report(`had ${what} in its ${field}`));
  }) as Tool;
}

function repairAnnotations(annotations: JsonObject): JsonObject {
  return mapValues(annotations, (value, key) => {
    const isSound = HINTS.has(key) ? typeof value === 'boolean' : key !== 'title' || isText(value);
    return isSound ? value : undefined;
  });
}

/** Clients compile an output schema, so there a keyword that they cannot compile must go too. */
function repairSchema(root: JsonObject, isCompiled: boolean, report: Report): JsonObject {
  return mapSchema(root, (schema) => {
    const mended = mapValues(schema, (value, keyword) => {
      const fault =
        faultOf(keyword, value, root, schema.type === 'object') ?? (isCompiled && uncompilable(keyword, value));
      if (fault) return void report(`${fault}, now left out,`);
      return keyword === 'properties' && isObject(value) ? mapValues(value, asSchemaObject) : value;
    });
    const lacksItems = [mended.type].flat().includes('array') && mended.items === undefined;
    if (lacksItems) report('an array without "items", now given them,');
    return lacksItems ? { ...mended, items: {} } : mended;
  });
}

function asSchemaObject(schema: Json | undefined): Json {
  if (isObject(schema)) return schema;
  return schema === false ? { not: {} } : {};
}

function faultOf(keyword: string, value: Json | undefined, root: JsonObject, isOfObject: boolean): string | undefined {
  if (keyword === 'properties' && !isObject(value)) return 'malformed "properties"';
  if (keyword === 'required' && isOfObject && !isNameList(value)) return 'a malformed "required"';
  const steps = keyword === '$ref' ? pointerSteps(value) : undefined;
  return steps && valueAt(root, steps) === undefined ? 'a "$ref" that leads nowhere' : undefined;
}

function uncompilable(keyword: string, value: Json | undefined): string | undefined {
  if (keyword === 'required' && !isNameList(value)) return 'a malformed "required"';
  if (keyword === 'id' || (keyword.startsWith('exclusiveM') && typeof value === 'boolean')) return 'a draft-04 keyword';
  if (keyword === '$ref' && /^https?:/.test(String(value))) return 'a "$ref" to the network';
  if (keyword !== 'pattern') return undefined;
  try {
    RegExp(String(value), 'u');
    return undefined;
  } catch {
    return 'a pattern that JavaScript cannot read';
  }
}

function isNameList(value: Json | undefined): boolean {
  return Array.isArray(value) && value.every(isText);
}
