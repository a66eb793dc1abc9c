import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { compileFunction, constants } from 'node:vm';
import type { Code } from '../../config/provider-files.ts';
import { hookModules } from './module-hooks.ts';

type UserFunction = (...args: unknown[]) => unknown;

const EXPORTS_AS_COMMONJS = /^\s*(module\.exports\b|exports\.\w+\s*=)/m;

/** Runs the code once, and gives the functions that it exports. */
export async function loadFunctions(code: Code, isTypeScript: boolean): Promise<Map<string, UserFunction>> {
  const source = '\n'.repeat(code.line - 1) + code.text;
  const url = pathToFileURL(code.file).href;
  hookModules({ url, source, isTypeScript, modules: process.env.NODE_PATH });
  const isCommonJs = !isTypeScript && EXPORTS_AS_COMMONJS.test(source) && !/^\s*export\s/m.test(source);
  const exported = isCommonJs ? runCommonJs(source, code.file) : await import(url);
  const entries = Object.entries<unknown>({ ...exported.default, ...exported });
  return new Map(entries.filter((entry): entry is [string, UserFunction] => typeof entry[1] === 'function'));
}

function runCommonJs(source: string, filename: string): object {
  const module = { exports: {} };
  const scope = { module, exports: module.exports, require: createRequire(filename), __dirname: dirname(filename) };
  const options = { filename, importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER };
  compileFunction(source, Object.keys(scope), options)(...Object.values(scope));
  return module.exports;
}

/** Logs the stack, and gives the error in one line with the deepest place in the user's file. */
export function failureOf(error: unknown, file: string): { failure: string } {
  if (!(error instanceof Error)) return { failure: typeof error === 'string' ? error : inspect(error) };
  const spellings = [pathToFileURL(file).href, file];
  const frames = (error.stack ?? '').split('\n');
  const isOwn = (frame: string): boolean => /^\s+at .*(node:internal|\/dist\/)/.test(frame) && !frame.includes(file);
  console.error(frames.filter((frame) => !isOwn(frame)).join('\n'));
  const lines = frames.flatMap((frame) => spellings.flatMap((name) => frame.split(`${name}:`)[1] ?? []));
  const line = lines.map((rest) => Number.parseInt(rest, 10)).find(Number.isInteger);
  const cause = error.cause instanceof Error ? `: ${error.cause.message}` : '';
  return { failure: `${error.name}: ${error.message}${cause}${line ? ` (${basename(file)}:${line})` : ''}` };
}
