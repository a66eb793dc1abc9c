// The JSON Schema of each operation's result, read from its TypeScript type, so that no result is described twice.
import * as ts from 'typescript/sync';
import type { JsonObject } from '../src/protocol/json.ts';

const REGISTRY = 'src/admin/registry.ts';

/** Types that are open, or that have a schema elsewhere. */
const NAMED: Record<string, JsonObject> = {
  Json: {},
  JsonObject: { type: 'object' },
  ExactNumber: { type: 'number' },
};
const CONFIGURATION = { type: 'object', description: 'A configuration, as `config.schema` describes it.' };

const PLAIN: [ts.TypeFlags, JsonObject][] = [
  [ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.Never, {}],
  [ts.TypeFlags.StringLike, { type: 'string' }],
  [ts.TypeFlags.NumberLike, { type: 'number' }],
  [ts.TypeFlags.Boolean, { type: 'boolean' }],
  [ts.TypeFlags.Null | ts.TypeFlags.VoidLike, { type: 'null' }],
];

export function resultSchemas(): Record<string, JsonObject> {
  using api = new ts.API();
  const { program, checker } = api.createProgram([REGISTRY], api.parseConfigFile('tsconfig.json').options).getProject();
  const source = program.getSourceFile(REGISTRY);
  const registry = (source && checker.getSymbolAtLocation(source)) as ts.Symbol;
  const operations = checker.getTypeOfSymbol(checker.getMemberInModuleExports(registry, 'OPERATIONS') as ts.Symbol);
  const entries = propertiesOf(operations).map((operation): [string, JsonObject] => {
    const run = checker.getTypeOfSymbol(checker.getTypeOfSymbol(operation).getProperty('run') as ts.Symbol);
    const promised = checker.getReturnTypeOfSignature(run.getCallSignatures()[0] as ts.Signature);
    return [operation.name, schemaOf(checker.getAwaitedType(promised) as ts.Type, checker, [])];
  });
  return Object.fromEntries(entries);
}

/** `within` holds the types around this one. A type that contains itself is left open there. */
function schemaOf(type: ts.Type, checker: ts.Checker, within: ts.Type[]): JsonObject {
  const named = NAMED[type.getAliasSymbol()?.name ?? ''] ?? NAMED[type.getSymbol()?.name ?? ''];
  if (named) return named;
  if (within.includes(type)) return {};
  if (type.isStringLiteralType()) return { type: 'string', enum: [type.value] };
  if (type.flags & ts.TypeFlags.BooleanLiteral) return { type: 'boolean' };
  const plain = PLAIN.find(([flags]) => type.flags & flags);
  if (plain) return plain[1];
  const inner = (each: ts.Type): JsonObject => schemaOf(each, checker, [...within, type]);
  if (type.isUnionType()) {
    const members = type.getTypes().filter((each) => !isUndefined(each));
    return unionOf(members.map(inner));
  }
  if (checker.isArrayLikeType(type)) return { type: 'array', items: inner(type.getNumberIndexType() as ts.Type) };
  if (type.getProperty('mcp_servers')) return CONFIGURATION;

  const fields = propertiesOf(type).flatMap((field) => {
    const value = checker.getTypeOfSymbol(field);
    if (isUndefined(value)) return [];
    const description = field.getDocumentationComment(checker) || undefined;
    const isRequired =
      !(field.flags & ts.SymbolFlags.Optional) && !(value.isUnionType() && value.getTypes().some(isUndefined));
    return { name: field.name, isRequired, schema: { ...inner(value), description } };
  });
  const others = type.getStringIndexType();
  const required = fields.flatMap(({ name, isRequired }) => (isRequired ? name : []));
  return {
    type: 'object',
    properties: fields.length > 0 ? Object.fromEntries(fields.map(({ name, schema }) => [name, schema])) : undefined,
    required: required.length > 0 ? required : undefined,
    additionalProperties: others && inner(others),
  };
}

/** Sorted, like a union's members, since the compiler's order depends on the order in which it met the types. */
const propertiesOf = (type: ts.Type): ts.Symbol[] =>
  type.getProperties().toSorted((a, b) => (a.name < b.name ? -1 : 1));

const isUndefined = (type: ts.Type): boolean => (type.flags & ts.TypeFlags.Undefined) !== 0;

function unionOf(members: JsonObject[]): JsonObject {
  const words = members.flatMap((member) => (member.enum as string[] | undefined) ?? []).sort();
  const merged = [
    ...members.filter((member) => !member.enum),
    ...(words.length > 0 ? [{ type: 'string', enum: words }] : []),
  ];
  const texts = [...new Set(merged.map((member) => JSON.stringify(member)))].sort();
  const anyOf = texts.map((text): JsonObject => JSON.parse(text));
  const isAnyJson = ['{"type":"object"}', '{"type":"boolean"}', '{"type":"string"}'].every((text) =>
    texts.includes(text),
  );
  if (isAnyJson) return {};
  return anyOf.length === 1 ? (anyOf[0] as JsonObject) : { anyOf };
}
