import { languageOf } from '../config/provider.ts';
import type { ServerConfig } from '../config/schema.ts';
import { isObject, type JsonObject } from '../protocol/json.ts';
import type { Tool } from '../protocol/mcp.ts';
import { mapSchema } from '../protocol/schema-walk.ts';

const OPENINGS = ['additionalProperties', 'patternProperties', 'unevaluatedProperties'];
const COMPOSITIONS = ['allOf', 'anyOf', 'oneOf', 'if', 'dependentSchemas', 'dependencies', '$ref'];

/**
 * The only arguments that a caller may give to a handler, whose code may well take more than its author has published.
 * Nothing for another tool, and for a schema that allows further arguments or speaks of none.
 */
export function publishedArguments({ loaded }: ServerConfig, { name, inputSchema }: Tool): Set<string> | undefined {
  if (!loaded?.code || OPENINGS.some((keyword) => inputSchema[keyword])) return undefined;
  const names = namesIn(inputSchema);
  if (COMPOSITIONS.some((keyword) => inputSchema[keyword])) {
    mapSchema(inputSchema, (part) => {
      names.push(...namesIn(part));
      return part;
    });
  }
  // Only Python's schemas are made from the code, so elsewhere an empty one may just have been left out.
  const takesNone = inputSchema.properties !== undefined && languageOf(loaded.provider) === 'python';
  if (names.length === 0 && !takesNone) return undefined;
  // A secret overrides the argument of its name.
  const secrets = loaded.provider.tools?.find((entry) => entry.name === name)?.secrets?.env;
  return new Set([...names, ...Object.keys(secrets ?? {})]);
}

function namesIn({ properties, required }: JsonObject): string[] {
  return [...Object.keys(isObject(properties) ? properties : {}), ...(Array.isArray(required) ? required : [])].map(
    String,
  );
}
