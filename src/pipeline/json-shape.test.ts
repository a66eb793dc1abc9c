import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { shapeOf, sketchOf } from './json-shape.ts';

test('any JSON array has a shape with its count, whose sketch fits its room', async () => {
  await fc.assert(
    fc.property(fc.array(fc.jsonValue()), fc.nat(2), fc.integer({ min: 100, max: 500 }), (items, indent, room) => {
      const text = JSON.stringify(items, null, indent);
      const shape = shapeOf(text);
      expect(shape.count).toBe(items.length);
      expect([...sketchOf(shape, room, 50)].length).toBeLessThanOrEqual(room + 1);
      expect(shapeOf(text.slice(0, -1))).toBeUndefined();
    }),
  );
});

test('a sketch keeps the digits of numbers, and a log has no shape', () => {
  expect(sketchOf(shapeOf('{"id":9007199254740993,"a":[1.0,2,3,4]}'), 100, 50)).toBe(
    '{"id": 9007199254740993, "a": [1.0, 2, 3, … 4 items in all]}',
  );
  expect(['[INFO] started', '[1] started', '{"a":1}\n{"a":2}'].map(shapeOf)).toEqual([undefined, undefined, undefined]);
});
