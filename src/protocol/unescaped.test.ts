import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { unescaped } from './unescaped.ts';

test('a text is found as it is, however JSON has escaped it', async () => {
  const asEscape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const unit = fc.oneof(fc.constantFrom(...'\\"/u\n\té😀'), fc.string({ unit: 'binary', maxLength: 2 }));
  await fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const json = JSON.stringify(text);
      for (const spelling of [json, json.replace(/[^ -~]/g, asEscape), json.replaceAll('/', '\\/')]) {
        expect(unescaped(Buffer.from(spelling)).toString()).toBe(`"${text}"`);
      }
    }),
  );
});
