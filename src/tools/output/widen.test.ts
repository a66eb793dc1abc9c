import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { widenOutputSchema } from './widen.ts';

test('a widened schema takes a preview, and judges all else as the original does', () => {
  const original = {
    $id: 'https://example.com/tree',
    type: 'object',
    properties: {
      size: { $ref: '#/$defs/size' },
      copy: { $ref: '#/properties/size' },
      child: { $ref: 'https://example.com/tree' },
    },
    required: ['size'],
    additionalProperties: false,
    $defs: { size: { type: 'integer' } },
  };
  const accepts = new Ajv2020().compile(JSON.parse(JSON.stringify(widenOutputSchema(original))));
  const preview = { cached: true, token: 't', preview: '…', size_bytes: 1 };
  const values = [
    preview,
    { size: 1, copy: 2, child: { size: 3 } },
    { size: 1, copy: 'x' },
    { size: 1, child: preview },
    {},
  ];
  expect(values.map((value) => accepts(value))).toEqual([true, true, false, false, false]);
});
