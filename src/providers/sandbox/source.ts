import { transform } from 'sucrase';
import { messageOf } from '../../protocol/fault.ts';
import type { Job } from './messages.ts';

/** The name of the user's code in QuickJS's stack traces. */
export const SOURCE_NAME = 'source';

const FRAME = new RegExp(`${SOURCE_NAME}:(\\d+)`);
const KEPT_MODULES = 64;
const modules = new Map<string, string>();

/** The job's code as the source of one async function, without its types. Each line keeps its number. */
export function functionSource({ kind, code }: Job): string {
  const options = { disableESTransforms: true };
  if (kind === 'script') {
    return transform(`(async function (tools) {${code}\n})`, { ...options, transforms: ['typescript'] }).code;
  }
  const body = modules.get(code) ?? transform(code, { ...options, transforms: ['typescript', 'imports'] }).code;
  if (modules.size >= KEPT_MODULES) modules.clear();
  modules.set(code, body);
  return `(async function (exports, require) {${body}\n})`;
}

export function syntaxErrorText(error: unknown, job: Job): string {
  const [, message = messageOf(error), line] = /^(.*) \((\d+):\d+\)$/s.exec(messageOf(error)) ?? [];
  return `SyntaxError: ${message}${placeOf(line, job)}`;
}

/** An error with the innermost line of the user's code that it came from. */
export function errorText(message: string, stack: string, job: Job): string {
  return message + placeOf(FRAME.exec(stack)?.[1], job);
}

function placeOf(line: string | undefined, { code, file, firstLine = 1 }: Job): string {
  if (line === undefined) return '';
  const number = Math.min(Number(line), code.split('\n').length) + firstLine - 1;
  return file === undefined ? ` (line ${number})` : ` (${file}:${number})`;
}
