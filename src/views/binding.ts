import type { ParameterConfig } from '../config/schema.ts';
import { isObject, type Json, type JsonObject, own } from '../protocol/json.ts';
import { mapSchema, pointerSteps, valueAt } from '../protocol/schema-walk.ts';

/** How arguments in exposed names become the server's. */
export interface Binding {
  /** From an exposed name to the server's, for renamed parameters. */
  renamed: ReadonlyMap<string, string>;
  /** By the server's names. */
  defaults: ReadonlyMap<string, Json>;
  /** The names that callers may use. */
  visible: ReadonlySet<string>;
  /** The server's names for hidden and renamed parameters, folded. */
  forbidden: ReadonlySet<string>;
}

type Parameters = Record<string, ParameterConfig>;

/** Servers match names loosely: Go ignores case and folds Unicode, and others take `user_id` for `userId`. */
function fold(name: string): string {
  const folded = name.normalize('NFKC').toUpperCase().toLowerCase();
  return folded.replace(/[^\p{L}\p{N}]/gu, '');
}

function propertiesOf(schema: JsonObject): JsonObject {
  return isObject(schema.properties) ? schema.properties : {};
}

function exposedNameOf(parameters: Parameters, name: string): string | undefined {
  const parameter = own(parameters, name);
  return parameter?.hidden ? undefined : (parameter?.rename ?? name);
}

function visibleNames(schema: JsonObject, parameters: Parameters): string[] {
  const names = new Set([...Object.keys(propertiesOf(schema)), ...Object.keys(parameters)]);
  return [...names].flatMap((name) => exposedNameOf(parameters, name) ?? []);
}

/** The exposed name that two parameters would share, if any. */
export function clashingName(schema: JsonObject, parameters: Parameters): string | undefined {
  return visibleNames(schema, parameters).find((name, index, names) => names.indexOf(name) !== index);
}

export function bindingOf(schema: JsonObject, parameters: Parameters): Binding {
  const renamed = new Map<string, string>();
  const defaults = new Map<string, Json>();
  const forbidden = new Set<string>();
  for (const [name, parameter] of Object.entries(parameters)) {
    const exposed = exposedNameOf(parameters, name);
    if (exposed !== name) forbidden.add(fold(name));
    if (exposed !== name && exposed !== undefined) renamed.set(exposed, name);
    if (parameter.default !== undefined) defaults.set(name, parameter.default);
  }
  return { renamed, defaults, forbidden, visible: new Set(visibleNames(schema, parameters)) };
}

/**
 * An argument that would reach a hidden or renamed parameter behind the schema's back. Web frameworks read
 * `tenant[0]` and `tenant.id` as parts of `tenant`.
 */
export function forbiddenArgument({ visible, forbidden }: Binding, args: JsonObject): string | undefined {
  const reaches = (name: string): boolean =>
    forbidden.has(fold(name)) || forbidden.has(fold(name.replace(/[[.].*/s, '')));
  return Object.keys(args).find((name) => !visible.has(name) && reaches(name));
}

export function toServerNames({ renamed, defaults }: Binding, args: JsonObject): JsonObject {
  const given = Object.entries(args).map(([name, value]) => [renamed.get(name) ?? name, value] as const);
  return Object.fromEntries([...defaults, ...given]);
}

/** Bound arguments as the caller would have written them, without the hidden ones. */
export function toExposedNames({ renamed, visible, forbidden }: Binding, args: JsonObject): JsonObject {
  const exposedOf = new Map([...renamed].map(([exposed, name]) => [name, exposed]));
  const isShown = (name: string): boolean => !renamed.has(name) && (visible.has(name) || !forbidden.has(fold(name)));
  const shown = Object.entries(args).filter(([name]) => exposedOf.has(name) || isShown(name));
  return Object.fromEntries(shown.map(([name, value]) => [exposedOf.get(name) ?? name, value]));
}

/** The input schema as callers see it. */
export function reshapeSchema(original: JsonObject, parameters: Parameters): JsonObject {
  const schema = inlineReferences(original, parameters);
  return reshapeLevel(schema, parameters);
}

/** Branches at the top describe the same arguments, so they are reshaped too. */
function reshapeLevel(schema: JsonObject, parameters: Parameters): JsonObject {
  const reshaped = { ...schema };
  if (isObject(schema.properties)) {
    const properties = Object.entries(schema.properties).flatMap(([name, property]) => {
      const exposed = exposedNameOf(parameters, name);
      return exposed === undefined ? [] : [[exposed, redescribe(property, own(parameters, name))]];
    });
    reshaped.properties = Object.fromEntries(properties);
  }
  if (Array.isArray(schema.required)) {
    const stillRequired = schema.required.map(String).filter((name) => own(parameters, name)?.default === undefined);
    reshaped.required = stillRequired.flatMap((name) => exposedNameOf(parameters, name) ?? []);
  }
  const reshapeBranch = (branch: Json): Json => (isObject(branch) ? reshapeLevel(branch, parameters) : branch);
  for (const keyword of ['allOf', 'anyOf', 'oneOf', 'if', 'then', 'else']) {
    const branches = schema[keyword];
    if (branches) reshaped[keyword] = Array.isArray(branches) ? branches.map(reshapeBranch) : reshapeBranch(branches);
  }
  return reshaped;
}

function redescribe(property: Json | undefined, parameter: ParameterConfig | undefined): Json | undefined {
  if (!parameter || !isObject(property)) return property;
  const described = parameter.description?.replaceAll('{original}', () => String(property.description ?? ''));
  return {
    ...property,
    ...(described !== undefined && { description: described }),
    ...(parameter.default !== undefined && { default: parameter.default }),
  };
}

/** A reference into a parameter that moves or goes would dangle, and one at the top would hide the parameters. */
function inlineReferences(root: JsonObject, parameters: Parameters): JsonObject {
  return mapSchema(root, (schema) => {
    const steps = pointerSteps(schema.$ref);
    if (!steps) return schema;
    const [keyword, name = ''] = steps;
    const moves = keyword === 'properties' && exposedNameOf(parameters, name) !== name;
    const target = valueAt(root, steps);
    if (!isObject(target) || !(moves || schema === root)) return schema;
    const { $ref: _followed, ...rest } = schema;
    return { ...target, ...rest };
  });
}
