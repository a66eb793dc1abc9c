import { expect, test } from 'vitest';
import { parseDocument } from './parse.ts';

const read = (...lines: string[]) => parseDocument(Buffer.from(`${lines.join('\n')}\n`));

test('merges keys, and leaves a date and a "no" as text', () => {
  expect(read('a: &a { day: 2020-01-01 }', 'b: { <<: *a, land: no }').b).toEqual({ day: '2020-01-01', land: 'no' });
});

test('reads brackets and quotes whose later lines are indented too little', () => {
  const lines = [
    'a:',
    '  example: [{',
    '    "id": 1',
    '  }]',
    '  enum: [',
    'x,',
    '\ty',
    ']',
    "  text: 'one",
    '',
    "two'",
  ];
  expect(read(...lines, 'b: |', '  [', '  ]')).toEqual({
    a: { example: [{ id: 1 }], enum: ['x', 'y'], text: 'one\ntwo' },
    b: '[\n]\n',
  });
});

test('reads on past a placeholder that lacks its quotes', () => {
  expect(read('example: {{token}}', 'type: string').type).toBe('string');
});

test('refuses a quote or a bracket that is never closed', () => {
  expect(() => read('a: 1', 'b: "open', 'c: 2', 'd: 3')).toThrow('within a double quoted scalar');
  expect(() => read('a: 1', 'b: [open', 'c: 2', 'd: 3')).toThrow(/flow collection/);
});

test('names a fault that follows loose indentation', () => {
  expect(() => read('a: [', ']', 'b: *nowhere')).toThrow(/nowhere.*\(3:/);
});
