import { isObject, type Json, type JsonObject, own } from '../../protocol/json.ts';
import type { Tool } from '../../protocol/mcp.ts';
import { pointerSteps, valueAt } from '../../protocol/schema-walk.ts';

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;
const DEEPEST = 12;
/** References can make a small schema stand for a vast type. What is beyond this many parts is `unknown`. */
const MOST_PARTS = 1000;
const SCALARS: Record<string, string> = {
  string: 'string',
  number: 'number',
  integer: 'number',
  boolean: 'boolean',
  null: 'null',
};

/** How a script calls a tool, in TypeScript. */
export function signatureOf({ name, inputSchema, outputSchema }: Tool): string {
  const access = IDENTIFIER.test(name) ? `tools.${name}` : `tools[${JSON.stringify(name)}]`;
  const isOptional = !Array.isArray(inputSchema.required) || inputSchema.required.length === 0;
  const result = outputSchema ? new TypeWriter(outputSchema).write() : 'any';
  return `${access}(args${isOptional ? '?' : ''}: ${new TypeWriter(inputSchema).write()}): Promise<${result}>`;
}

class TypeWriter {
  readonly #root: JsonObject;
  /** The schemas that are being written, outermost first. */
  readonly #path: JsonObject[] = [];
  #parts = 0;

  constructor(root: JsonObject) {
    this.#root = root;
  }

  write(): string {
    return this.#type(this.#root, '');
  }

  #type(schema: Json | undefined, indent: string): string {
    if (!isObject(schema) || this.#path.includes(schema)) return 'unknown';
    if (this.#path.length > DEEPEST || ++this.#parts > MOST_PARTS) return 'unknown';
    this.#path.push(schema);
    const type = this.#alternatives(schema, indent).join(' | ') || 'unknown';
    this.#path.pop();
    return type;
  }

  #alternatives(schema: JsonObject, indent: string): string[] {
    const steps = pointerSteps(schema.$ref);
    if (steps) return [this.#type(valueAt(this.#root, steps), indent)];
    if (schema.const !== undefined) return [JSON.stringify(schema.const)];
    if (Array.isArray(schema.enum)) return schema.enum.map((value) => JSON.stringify(value));
    if (!schema.properties) {
      const branches = schema.anyOf ?? schema.oneOf;
      if (Array.isArray(branches)) return [...new Set(branches.map((branch) => this.#type(branch, indent)))];
      if (Array.isArray(schema.allOf))
        return [schema.allOf.map((part) => grouped(this.#type(part, indent))).join(' & ')];
    }
    const implied = schema.properties ? 'object' : schema.items ? 'array' : [];
    return [schema.type ?? implied].flat().map((type) => {
      if (type === 'object') return this.#object(schema, indent);
      return type === 'array' ? this.#array(schema, indent) : (own(SCALARS, String(type)) ?? 'unknown');
    });
  }

  #array({ items, prefixItems = items }: JsonObject, indent: string): string {
    if (!Array.isArray(prefixItems)) return `${grouped(this.#type(items, indent))}[]`;
    return `[${prefixItems.map((item) => this.#type(item, indent)).join(', ')}]`;
  }

  #object({ properties, required, additionalProperties }: JsonObject, indent: string): string {
    if (!isObject(properties)) return `Record<string, ${this.#type(additionalProperties, indent)}>`;
    const inner = `${indent}  `;
    const members = Object.entries(properties).map(([name, property]) => {
      const key = IDENTIFIER.test(name) ? name : JSON.stringify(name);
      const mark = Array.isArray(required) && required.includes(name) ? '' : '?';
      return `${inner}${key}${mark}: ${this.#type(property, inner)};${commentOf(property)}\n`;
    });
    return members.length === 0 ? '{}' : `{\n${members.join('')}${indent}}`;
  }
}

function grouped(type: string): string {
  return / [|&] /.test(type) ? `(${type})` : type;
}

function commentOf(schema: Json | undefined): string {
  if (!isObject(schema)) return '';
  const fallback = schema.default === undefined ? '' : `Default: ${JSON.stringify(schema.default)}`;
  const text = `${schema.description ?? ''} ${fallback}`.replace(/\s+/g, ' ').trim();
  return text && ` // ${text}`;
}
