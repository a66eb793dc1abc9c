import type { JsonObject } from '../protocol/json.ts';
import type { Catalog } from '../protocol/mcp.ts';

/** Something that a server lists, and that a model may read. */
export interface Listed {
  kind: 'tool' | 'instructions' | 'prompt' | 'resource';
  name: string;
  definition: JsonObject;
}

/** The tool's name, or null for anything else. */
export const toolOf = ({ kind, name }: Listed): string | null => (kind === 'tool' ? name : null);

/** All that a catalog would put before a model. */
export function listedIn(catalog: Catalog): Listed[] {
  const as = (kind: Listed['kind'], name: string, definition: JsonObject): Listed => ({ kind, name, definition });
  return [
    ...(catalog.instructions ? [as('instructions', 'instructions', instructionsIn(catalog))] : []),
    ...catalog.tools.map((tool) => as('tool', tool.name, tool)),
    ...catalog.prompts.map((prompt) => as('prompt', prompt.name, prompt)),
    ...catalog.resources.map((resource) => as('resource', resource.uri, resource)),
    ...catalog.resourceTemplates.map((template) => as('resource', template.uriTemplate, template)),
  ];
}

const instructionsByCatalog = new WeakMap<Catalog, JsonObject>();

export function instructionsIn(catalog: Catalog): JsonObject {
  return instructionsByCatalog.getOrInsertComputed(catalog, () => ({ instructions: catalog.instructions }));
}
