import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ServerConfig } from '../schema.ts';
import { asLiteral, withoutUndefined } from './converted.ts';

const DOTTED = /^\.{1,2}([\\/]|$)/;
const ANCHORED = /^([~/\\]|\$\{|[a-z]:[\\/]|[a-z][a-z\d+.-]*:\/\/)/i;
/** A path that is given to one of these may be a path on another machine. */
const RUNS_ELSEWHERE = /(^|[\\/])(docker|podman|ssh|wsl|kubectl)(\.exe)?$/i;

/** A path as it must be written away from `folder`. */
export function absolutePath(path: string, folder: string): string {
  if (ANCHORED.test(path)) return path;
  return resolve(asLiteral(folder), DOTTED.test(path) ? path.replaceAll('\\', '/') : path);
}

/** Makes a program's entry work from anywhere as it did from `folder`. */
export function withAbsolutePaths(server: ServerConfig, folder: string): ServerConfig {
  const { command, args = [], env = {} } = server;
  if (command === undefined) return server;
  const cwd = absolutePath(server.cwd ?? '.', folder);
  const isLocal = !RUNS_ELSEWHERE.test(command) && !cwd.startsWith('${');
  const fixed = (word: string): string => (isLocal && DOTTED.test(word) ? pathIn(cwd, word) : word);
  const dependsOnFolder = (word: string): boolean =>
    /(^|[=:])\.{1,2}([\\/]|$)/.test(word) || (!ANCHORED.test(word) && /^[^\0]+$/.test(word) && isIn(cwd, word));
  const words = [...args, ...Object.values(env)];
  const isBuiltThere = /^(npm|pnpm|yarn|bun|uv|poetry|go|cargo|make|python3?)$/.test(command);
  const needsFolder =
    words.some(dependsOnFolder) || (isBuiltThere && args.some((word) => /^(run|start|-m)$/.test(word)));
  const isPath = /[\\/]/.test(command) && !/\s/.test(command);
  return withoutUndefined({
    ...server,
    command: DOTTED.test(command) || isPath ? absolutePath(command, isIn(cwd, command) ? cwd : folder) : command,
    args: server.args?.map(fixed),
    env: server.env && Object.fromEntries(Object.entries(env).map(([name, value]) => [name, fixed(value)])),
    cwd: server.cwd !== undefined || needsFolder ? cwd : undefined,
  });
}

function isIn(folder: string, path: string): boolean {
  return existsSync(resolve(folder, path));
}

/** A folder that is not of this machine, such as a Windows one, cannot be joined here. The path then stays relative. */
function pathIn(folder: string, path: string): string {
  return resolve(folder) === folder ? resolve(folder, path.replaceAll('\\', '/')) : path;
}
