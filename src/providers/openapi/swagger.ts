import type { Json, JsonObject } from '../../protocol/json.ts';

const STYLE_OF_FORMAT: Record<string, JsonObject> = {
  csv: { explode: false },
  multi: { explode: true },
  ssv: { explode: false, style: 'spaceDelimited' },
  tsv: { explode: false, style: 'tabDelimited' },
  pipes: { explode: false, style: 'pipeDelimited' },
};

/** The parameters of a Swagger 2 operation, as OpenAPI 3 writes them and its body. */
export function fromSwagger(
  all: JsonObject[],
  consumes: Json | undefined,
): { parameters: JsonObject[]; body: JsonObject } {
  const styleOf = ({ collectionFormat = 'csv' }: JsonObject): JsonObject =>
    STYLE_OF_FORMAT[String(collectionFormat)] ?? {};
  const parameters = all
    .filter((each) => each.in !== 'body' && each.in !== 'formData')
    .map((each) => ({ ...each, ...styleOf(each), schema: each }));
  const types = Array.isArray(consumes) && consumes.length > 0 ? consumes.map(String) : ['application/json'];

  const whole = all.find((each) => each.in === 'body');
  if (whole) {
    const content = Object.fromEntries(types.map((type) => [type, { schema: whole.schema }]));
    return { parameters, body: { content, required: whole.required, description: whole.description } };
  }

  const fields = all.filter((each) => each.in === 'formData');
  if (fields.length === 0) return { parameters, body: {} };
  const isMultipart = fields.some(({ type }) => type === 'file') || types.join() === 'multipart/form-data';
  const required = fields.filter((field) => field.required === true).map(({ name }) => String(name));
  const media = {
    schema: { type: 'object', required, properties: Object.fromEntries(fields.map((field) => [field.name, field])) },
    encoding: Object.fromEntries(fields.map((field) => [field.name, styleOf(field)])),
  };
  const type = isMultipart ? 'multipart/form-data' : 'application/x-www-form-urlencoded';
  return { parameters, body: { content: { [type]: media }, required: required.length > 0 } };
}

export function swaggerAddress({ schemes, host, basePath = '' }: JsonObject, isFetched: boolean): string {
  if (!host) return String(basePath || '/');
  const listed = Array.isArray(schemes) ? schemes : [];
  const scheme = listed.includes('https') ? 'https:' : listed.includes('http') ? 'http:' : isFetched ? '' : 'https:';
  return `${scheme}//${host}${basePath}`;
}
