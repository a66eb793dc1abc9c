import { type Fields, isFields, own } from '../lib/json.ts';

/** How one property of a JSON Schema is asked for. What no plain control fits is asked for as JSON. */
export interface Parameter {
  name: string;
  title?: string;
  description?: string;
  isRequired: boolean;
  kind: 'text' | 'number' | 'boolean' | 'choice' | 'choices' | 'group' | 'json';
  /** The type, in words. */
  type: string;
  fallback?: unknown;
  choices: { value: unknown; label: string }[];
  members: Parameter[];
  schema: Fields;
}

/** Deeper objects are asked for as JSON, which also ends a recursive schema. */
const DEEPEST_GROUP = 2;

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Follows one local `$ref`, and takes `null` out of a union. */
function simplified(schema: unknown, root: Fields): Fields {
  if (!isFields(schema)) return {};
  const branches = listOf(schema.anyOf ?? schema.oneOf).filter((each) => !isFields(each) || each.type !== 'null');
  const single = branches.length === 1 && isFields(branches[0]) ? { ...branches[0], ...schema } : schema;
  const path = textOf(single.$ref)?.split('/');
  if (path?.[0] !== '#') return single;
  const target = path.slice(1).reduce<unknown>((at, key) => (isFields(at) ? own(at, key) : undefined), root);
  return isFields(target) ? { ...target, ...single } : single;
}

function choicesOf(schema: Fields): Parameter['choices'] {
  const label = (value: unknown, title: unknown): string => textOf(title) ?? textOf(value) ?? JSON.stringify(value);
  const names = listOf(schema.enumNames);
  if (schema.enum) return listOf(schema.enum).map((value, index) => ({ value, label: label(value, names[index]) }));
  const branches = listOf(schema.oneOf ?? schema.anyOf).filter(isFields);
  if (!branches.every((branch) => 'const' in branch)) return [];
  return branches.map((branch) => ({ value: branch.const, label: label(branch.const, branch.title) }));
}

const PLAIN_KINDS: Record<string, Parameter['kind']> = {
  string: 'text',
  number: 'number',
  integer: 'number',
  boolean: 'boolean',
};

export function parametersOf(object: unknown, root = isFields(object) ? object : {}, depth = 0): Parameter[] {
  if (!isFields(object) || !isFields(object.properties)) return [];
  return Object.entries(object.properties).map(([name, property]) => {
    const schema = simplified(property, root);
    const type = [schema.type]
      .flat()
      .filter((each) => typeof each === 'string' && each !== 'null')
      .join(' | ');
    const choices = choicesOf(type === 'array' ? simplified(schema.items, root) : schema);
    const members = depth < DEEPEST_GROUP ? parametersOf(schema, root, depth + 1) : [];
    const shaped = members.length > 0 ? 'group' : (own(PLAIN_KINDS, type) ?? 'json');
    const chosen = type === 'array' ? 'choices' : 'choice';
    return {
      name,
      title: textOf(schema.title),
      description: textOf(schema.description),
      isRequired: listOf(object.required).includes(name),
      kind: choices.length > 0 ? chosen : shaped,
      type: type || 'any',
      fallback: schema.default,
      choices,
      members,
      schema,
    };
  });
}
