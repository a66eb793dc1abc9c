import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalJson, parseJson } from './json.ts';
import { decode } from './jsonrpc.ts';
import { JsonError, outline } from './outline.ts';
import { Payload } from './payload.ts';

const numberText = fc.stringMatching(/^-?(0|[1-9]\d{0,25})(\.\d{1,25})?([eE][+-]?\d{1,3})?$/);
const stringText = fc.string({ unit: 'binary' }).map((text) => JSON.stringify(text));
const { jsonText } = fc.letrec((tie) => ({
  jsonText: fc.oneof({ maxDepth: 4 }, numberText, stringText, fc.constantFrom('true', 'null'), tie('list'), tie('map')),
  list: fc.array(tie('jsonText'), { maxLength: 4 }).map((items) => `[${items}]`),
  map: fc.array(tie('jsonText'), { maxLength: 4 }).map((items) => `{${items.map((item, n) => `"k${n}":${item}`)}}`),
}));

test('any JSON is written back with the very digits that it was read with', async () => {
  await fc.assert(
    fc.property(jsonText, (text) => {
      expect(JSON.stringify(parseJson(text))).toBe(text);
    }),
    { numRuns: 1000 },
  );
});

test('damaged JSON is accepted exactly when the native parser accepts it', async () => {
  const splinter = fc.constantFrom('', ...'"\\{}[],:-+.e0u/ \t\n\0tnx', '\\u00', '\\/');
  const accepts = (parse, text) => {
    try {
      parse(text);
      return true;
    } catch (error) {
      expect(error).toBeInstanceOf(parse === JSON.parse ? SyntaxError : JsonError);
      return false;
    }
  };
  await fc.assert(
    fc.property(jsonText, fc.nat(), fc.nat(2), splinter, (text, position, cut, inserted) => {
      const at = position % (text.length + 1);
      const damaged = text.slice(0, at) + inserted + text.slice(at + cut);
      // The strings of a long text are read in another way.
      for (const each of [damaged, ' '.repeat(1024) + damaged]) {
        expect(accepts(parseJson, each)).toBe(accepts(JSON.parse, each));
      }
    }),
    { numRuns: 5000 },
  );
});

test('depth is limited without exhausting the stack', () => {
  expect(parseJson('[[1]]', 2)).toEqual([[1]]);
  expect(() => parseJson('[[[1]]]', 2)).toThrow('deeper than 2');
  expect(() => parseJson('['.repeat(1_000_000))).toThrow('deeper than');
});

test('canonical JSON ignores the order of keys and nothing else', () => {
  expect(canonicalJson(parseJson('{"b":[{"y":1,"x":2}],"a":1.0}'))).toBe('{"a":1.0,"b":[{"x":2,"y":1}]}');
});

test('a result is found in its message as the same bytes, wherever it stands', async () => {
  await fc.assert(
    fc.property(jsonText, fc.shuffledSubarray([0, 1, 2], { minLength: 3 }), (inner, order) => {
      const result = `{"id":${inner},"result":${inner}}`;
      const members = ['"jsonrpc":"2.0"', '"id":7', `"result":${result}`];
      const message = decode(Buffer.from(`{${order.map((index) => members[index])}}`), 64);
      expect([message.id, message.result.bytes.toString()]).toEqual([7, result]);
    }),
  );
});

test('editing the bytes of a result agrees with editing its value', async () => {
  const object = fc.dictionary(
    fc.constantFrom('a', 'b', 'é"', '__proto__'),
    fc.option(fc.jsonValue(), { nil: undefined }),
  );
  await fc.assert(
    fc.property(object, object, object, (start, first, second) => {
      const edited = Payload.fromBytes(Buffer.from(JSON.stringify(start, undefined, ' ').replaceAll('\n', '')))
        .edit(first)
        .edit(second);
      const expected = JSON.parse(JSON.stringify({ ...start, ...first, ...second }));
      expect(edited.field('a')).toEqual(expected.a);
      expect(canonicalJson(JSON.parse(edited.bytes.toString()))).toBe(canonicalJson(expected));
    }),
    { numRuns: 500 },
  );
});

test('no bytes make the decoder throw', async () => {
  const piece = fc.constantFrom(
    '{',
    '}',
    '[',
    ']',
    ',',
    ':',
    '"id"',
    '"result"',
    '"method"',
    '"error"',
    '1',
    'null',
    '{}',
  );
  const bytes = fc.oneof(
    fc.uint8Array().map(Buffer.from),
    fc.array(piece).map((pieces) => Buffer.from(`{"jsonrpc":"2.0",${pieces.join('')}}`)),
  );
  await fc.assert(
    fc.property(bytes, (input) => {
      expect([decode(input, 8)].flat()[0]).toHaveProperty('kind');
    }),
    { numRuns: 3000 },
  );
});

test('every byte in a long string counts as it does in a short one, at every alignment', () => {
  const verdictOn = (bytes) => {
    try {
      return outline(bytes, 1).hasOptionalEscapes;
    } catch {
      return 'refused';
    }
  };
  for (let byte = 0; byte < 256; byte++) {
    for (let before = 0; before < 9; before++) {
      const short = Buffer.from(`"${'a'.repeat(before)}${String.fromCharCode(byte)}/${'é'.repeat(9)}"`, 'latin1');
      expect(verdictOn(Buffer.concat([Buffer.alloc(1024, ' '), short]))).toBe(verdictOn(short));
    }
  }
});
