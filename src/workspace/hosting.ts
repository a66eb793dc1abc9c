import { hash } from 'node:crypto';
import { join } from 'node:path';
import { needsOfProvider } from '../config/needs.ts';
import type { LoadedProvider } from '../config/provider-files.ts';
import { Fault } from '../protocol/fault.ts';
import type { Hosting } from '../providers/hosting.ts';
import type { DialParts } from './dial.ts';
import type { Variables } from './variables.ts';

const unset = (name: string): string => `${name} is not set. Run: toolyard secrets set ${name}`;

/** Any admin may write a sandboxed provider into a stored workspace, so there it reads stored secrets alone. */
export function variablesFor(
  { provider, file }: Pick<LoadedProvider, 'provider' | 'file'>,
  { variables, isStored }: DialParts,
): Variables {
  return provider.sandbox && isStored && !file ? variables.storedOnly() : variables;
}

export function hostingOf(name: string, loaded: LoadedProvider, parts: DialParts): Hosting {
  const { workspace, stateDir, environment, masker, callTool } = parts;
  const variables = variablesFor(loaded, parts);
  const folderName = `${name.replace(/[^\w-]/g, '_').slice(0, 40)}-${hash('sha256', `${workspace} ${name}`).slice(0, 10)}`;
  return {
    ...loaded,
    name,
    environment,
    masker,
    callTool,
    home: join(stateDir, 'providers', folderName),
    expand: (text) => variables.expand(text),
    secret(variable) {
      const value = variables.require(variable);
      if (value === '') throw new Fault('invalid', unset(variable));
      masker.add(value);
      return value;
    },
  };
}

/** What `status` says of a provider that may well be running: unknown keys, and secrets that it lacks. */
export function providerWarnings(loaded: LoadedProvider, parts: DialParts): string[] {
  const variables = variablesFor(loaded, parts);
  const needed = needsOfProvider(loaded.provider).filter(({ optional }) => !optional);
  const missing = new Set(needed.map(({ name }) => name).filter((name) => !variables.sourceOf(name)));
  return [...loaded.warnings, ...[...missing].map(unset)];
}
