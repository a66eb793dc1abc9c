import { basename } from 'node:path';
import { transform } from 'sucrase';
import { messageOf } from '../../protocol/fault.ts';

/** Strips types and keeps every line where it is. JavaScript passes through too, for the place of a syntax error. */
export function toJavaScript(source: string, file: string, isTypeScript: boolean): string {
  try {
    return transform(source, { transforms: isTypeScript ? ['typescript'] : [], disableESTransforms: true }).code;
  } catch (error) {
    throw new SyntaxError(messageOf(error).replace(/\((\d+):\d+\)$/, (_place, line) => `(${basename(file)}:${line})`));
  }
}
