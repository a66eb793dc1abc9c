import * as fc from 'fast-check';
import { type ParseError, parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { jsonEditor } from './json-editor.ts';

const editor = jsonEditor('servers');
const gap = fc.constantFrom('', ' ', '\n  ', '\r\n\t', ' // note, "x" }\n', ' /* note, */ ');

/** A file of one to four servers, with comments and spaces in every place where they may stand. */
const file = fc
  .tuple(fc.array(fc.tuple(gap, gap), { minLength: 1, maxLength: 4 }), gap, fc.boolean())
  .map(([gaps, last, hasTrailingComma]) => {
    const entries = gaps.map(([before, after], index) => `${before}"s${index}": {"command": "c"}${after}`);
    return { count: gaps.length, text: `{"servers": {${entries.join(',')}${hasTrailingComma ? ',' : ''}${last}}}` };
  });

function serversIn(text: string) {
  const errors: ParseError[] = [];
  const value = parse(text, errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);
  return Object.keys(value.servers);
}

const commentsIn = (text: string) => text.match(/note/g)?.length;

test('removing any entry leaves the others and every comment', async () => {
  const property = fc.property(file, fc.nat(), ({ count, text }, pick) => {
    const name = `s${pick % count}`;
    const edited = editor.remove(text, name);
    expect(serversIn(edited)).toEqual(serversIn(text).filter((each) => each !== name));
    expect(commentsIn(edited)).toBe(commentsIn(text));
  });
  await fc.assert(property, { seed: 7, numRuns: 500 });
});

test('removing an inserted entry gives the same text back', async () => {
  const property = fc.property(file, ({ text }) => {
    const inserted = editor.insert(text, editor.render(text, 'new', { args: ['a'] }));
    expect(serversIn(inserted)).toEqual(['new', ...serversIn(text)]);
    expect(editor.remove(inserted, 'new')).toBe(text);
  });
  await fc.assert(property, { seed: 7, numRuns: 500 });
});

test.for(['', '// nothing yet', '{}', '{ "a": 1 }', '{"servers": null}', '{"servers": { // none\n}}'])(
  'an entry goes into %j',
  (text) => {
    expect(serversIn(editor.insert(text, editor.render(text, 'new', {})))).toEqual(['new']);
  },
);
