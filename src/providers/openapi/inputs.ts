import { isObject, type Json, type JsonObject, own } from '../../protocol/json.ts';
import { isJsonType, type Operation, type Parameter } from '../rest/operation.ts';
import type { Schemas } from './schemas.ts';

const FORM = /^(application\/x-www-form-urlencoded|multipart\/form-data)/;

export const objectIn = (value: Json | undefined): JsonObject => (isObject(value) ? value : {});

/** Gathers an operation's parameters and body into the arguments of one tool. */
export class Inputs {
  readonly parameters: Parameter[] = [];
  body: Operation['body'];
  readonly #schemas: Schemas;
  readonly #properties = new Map<string, JsonObject>();
  readonly #required: string[] = [];

  constructor(schemas: Schemas) {
    this.#schemas = schemas;
  }

  get schema(): JsonObject {
    return { type: 'object', properties: Object.fromEntries(this.#properties), required: this.#required };
  }

  addParameter(given: JsonObject): void {
    const [name, place] = [String(given.name), given.in as Parameter['in']];
    const [mediaType = '', media] = Object.entries(objectIn(given.content))[0] ?? [];
    const schema = described(this.#schemas.convert(given.schema ?? objectIn(media).schema), given.description);
    const usual = place === 'query' || place === 'cookie' ? 'form' : 'simple';
    const style = isJsonType(mediaType) ? 'json' : String(given.style ?? usual);
    const explode = typeof given.explode === 'boolean' ? given.explode : style === 'form';
    const argument = this.#add(name, place, schema, given.required === true || place === 'path');
    this.parameters.push({ argument, name, in: place, style, explode });
  }

  /** The fields of an object become arguments of their own. Any other body is the one argument `body`. */
  addBody(given: JsonObject): void {
    const content = objectIn(given.content);
    const types = Object.keys(content);
    const chosen = types.find(isJsonType) ?? types.find((type) => FORM.test(type)) ?? types[0];
    if (chosen === undefined) return;
    const media = objectIn(content[chosen]);
    const schema = this.#schemas.convert(media.schema);
    const wildcard = schema.format === 'binary' ? 'application/octet-stream' : 'application/json';
    const mediaType = chosen.includes('*') ? wildcard : chosen;
    const required = given.required === true;
    const hasFields = isJsonType(mediaType) || FORM.test(mediaType);
    if (hasFields && isObject(schema.properties) && !schema.anyOf) {
      this.body = { mediaType, required };
      return this.#addFields(schema, objectIn(media.encoding), mediaType.startsWith('multipart/'));
    }
    const isBinary =
      !hasFields && (schema.format === 'binary' || /octet-stream|^(image|audio|video)\//.test(mediaType));
    const asText = { type: 'string', description: `The body, as ${mediaType}${isBinary ? ' in base64' : ''}.` };
    const whole = this.#add('body', 'request', hasFields ? described(schema, given.description) : asText, required);
    this.body = { mediaType, required, whole, isBinary };
  }

  #addFields({ properties, required }: JsonObject, encodings: JsonObject, isMultipart: boolean): void {
    for (const [name, given] of Object.entries(objectIn(properties))) {
      const field = objectIn(given);
      const isFile = isMultipart && [field.format, objectIn(field.items).format].includes('binary');
      const schema = isFile ? described(field, `${field.description ?? 'A file.'} Give it in base64.`) : field;
      const isRequired = this.body?.required === true && Array.isArray(required) && required.includes(name);
      const { style, explode } = objectIn(own(encodings, name)) as Pick<Parameter, 'style' | 'explode'>;
      const argument = this.#add(name, 'body', schema, isRequired);
      this.parameters.push({ argument, name, in: 'body', style, explode, isFile });
    }
  }

  /** Model APIs refuse names such as `$top` and `page[size]`. A name that is taken gets its place in front. */
  #add(name: string, place: string, schema: JsonObject, isRequired: boolean): string {
    const legal =
      name
        .replace(/^[^\w]+|[^\w]+$/g, '')
        .replace(/[^\w.-]+/g, '_')
        .slice(0, 52) || place;
    let argument = legal;
    for (let count = 1; this.#properties.has(argument); count++)
      argument = `${place}_${legal}${count > 1 ? count : ''}`;
    this.#properties.set(argument, schema);
    if (isRequired) this.#required.push(argument);
    return argument;
  }
}

function described(schema: JsonObject, description: Json | undefined): JsonObject {
  return typeof description === 'string' && description !== '' ? { ...schema, description } : schema;
}
