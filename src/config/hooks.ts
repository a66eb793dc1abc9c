import * as z from 'zod';
import { seconds } from './limits.ts';

const HOOK = /^(.+\.(?:py|[cm]?[jt]s))#([\p{L}\p{N}_$]+)$/iu;

const hook = z.string().regex(HOOK, 'must be "file#function", with a .ts, .js or .py file, such as hooks.ts#check');

export const hooksSchema = z
  .strictObject({
    pre_call: hook.describe('Runs before each call, and may change its arguments or stop it.'),
    post_call: hook.describe('Runs after each call, and may change or withhold its result.'),
    timeout_seconds: seconds.describe('How long a hook may take before the call is stopped. Default: 10.'),
  })
  .partial();

export const HOOK_TIMEOUT_SECONDS = 10;

export function partsOfHook(text: string): { file: string; name: string } {
  const [, file = '', name = ''] = HOOK.exec(text) ?? [];
  return { file, name };
}
