import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { annotationFault, disagreeingHeader, paramHeaders, withoutAnnotations } from './param-headers.ts';

const marked = (name, type = 'string') => ({ type, 'x-mcp-header': name });

test('the headers written for any arguments are safe to send, and agree with those arguments alone', async () => {
  const schema = {
    properties: {
      text: marked('Text'),
      inner: { properties: { count: marked('Count', 'integer'), on: marked('On', 'boolean') } },
    },
  };
  const inner = fc.record({ count: fc.maxSafeInteger(), on: fc.option(fc.boolean()) });
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('', ' padded ', '=?base64?x?='));
  const agree = fc.property(fc.record({ text, inner }), (args) => {
    const headers = paramHeaders(schema, args);
    for (const value of Object.values(headers)) expect(value).toMatch(/^[ -~]*$/);
    expect(disagreeingHeader(schema, args, headers)).toBeUndefined();
    expect(disagreeingHeader(schema, { ...args, text: `${args.text}x` }, headers)).toBe('Mcp-Param-Text');
  });
  await fc.assert(agree, { seed: 1 });
});

test.each([
  [{ a: marked('') }, 'no header name'],
  [{ a: marked('Two Words') }, 'no header name'],
  [{ a: marked('A', 'number') }, 'not on a string'],
  [{ a: marked('Same'), b: marked('same') }, 'twice'],
  [{ a: { type: 'array', items: marked('A') } }, 'not on a plain property'],
  [{ a: { anyOf: [{ properties: { b: marked('B') } }] } }, 'not on a plain property'],
])('the annotations in %j are found at fault, and can be taken out', (properties, fault) => {
  expect(annotationFault({ properties })).toContain(fault);
  expect(JSON.stringify(withoutAnnotations({ properties }))).not.toContain('x-mcp-header');
});
