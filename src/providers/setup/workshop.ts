import { hash } from 'node:crypto';
import { delimiter, join } from 'node:path';
import { splitCommandLine } from '../../config/command-line.ts';
import { languageOf } from '../../config/provider.ts';
import { resolvePath } from '../../config/provider-files.ts';
import { Fault } from '../../protocol/fault.ts';
import { credentialsInArguments } from '../../safety/credentials.ts';
import { cleanEnvironment, type Launch } from '../../upstream/child.ts';
import { enabledTools } from '../hosted.ts';
import type { Hosting } from '../hosting.ts';

const IS_WINDOWS = process.platform === 'win32';

export const SYSTEM_PYTHON: string = IS_WINDOWS ? 'python' : 'python3';

/** Where a provider's programs run. Folders are named for what they hold, so a change never spoils the last good one. */
export interface Workshop {
  cwd: string;
  env: Record<string, string>;
  /** The clone of its `repository`. */
  clone?: string;
  /** The virtual environment or npm folder of its `requirements`. */
  packages?: string;
  python: string;
}

export function digestOf(...parts: unknown[]): string {
  return hash('sha256', JSON.stringify(parts)).slice(0, 12);
}

export function workshopOf(hosting: Hosting): Workshop {
  const { provider, home } = hosting;
  const { repository, requirements } = provider;
  const source = repository && [repository.url, repository.ref ?? '', ...(repository.build_commands ?? [])];
  const clone = source && join(home, `clone-${digestOf(source[0], source.slice(1).map(hosting.expand))}`);
  const env = { ...cleanEnvironment(hosting.environment), ...passedVariables(hosting) };
  const plain = { cwd: clone ?? hosting.folder, env, clone, python: SYSTEM_PYTHON };
  if (!requirements?.length) return plain;

  const isPython = languageOf(provider) === 'python';
  const packages = join(home, `packages-${digestOf(isPython, requirements, clone)}`);
  const modules = join(packages, 'node_modules');
  const programs = isPython ? join(packages, IS_WINDOWS ? 'Scripts' : 'bin') : join(modules, '.bin');
  Object.assign(env, isPython ? { VIRTUAL_ENV: packages } : { NODE_PATH: modules });
  env.PATH = programs + delimiter + env.PATH;
  return { ...plain, packages, python: isPython ? join(programs, 'python') : SYSTEM_PYTHON };
}

/** One that is unset is left out, as in any environment, and `status` names it. */
function passedVariables(hosting: Hosting): Record<string, string> {
  const { repository, package: server = hosting.provider.npx } = hosting.provider;
  const ofTools = server ? enabledTools(hosting).flatMap(({ secrets }) => Object.values(secrets?.env ?? {})) : [];
  const names = [...(server?.env_keys ?? []), ...(repository?.env_keys ?? []), ...ofTools];
  const values = names.map((name) => [name, hosting.expand(`\${${name}:-}`)] as const);
  return Object.fromEntries(values.filter(([, value]) => value !== ''));
}

/** A line is split before its references are read, so a value is always one word. */
export function wordsOf(line: string, { expand, masker }: Hosting): string[] {
  const split = splitCommandLine(line);
  if ('problem' in split) throw new Fault('invalid', `The command ${split.problem}.`);
  const words = split.words.map(expand);
  for (const credential of credentialsInArguments(words)) masker.add(credential);
  return words;
}

export function launchIn({ cwd, env }: Workshop, [program = '', ...args]: string[]): Launch {
  return { command: /^(~|\.{1,2})[\\/]/.test(program) ? resolvePath(cwd, program) : program, args, cwd, env };
}
