import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fillArguments, placeholdersIn } from './templates.ts';

const tricky = fc.string({
  unit: fc.constantFrom('{', '}', '{inputs.a}', '{inputs.b}', '$&', '$1', '|', '"', 'x', '🌍'),
});
const plain = fc.string().filter((text) => !/[{}]/.test(text));
const fill = (template, inputs) => fillArguments(template, ({ name }) => inputs[name]);

test('a whole value keeps its type, at any depth', async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), tricky), (a) => {
      const template = { top: '{inputs.a}', list: [{ deep: '{inputs.a}' }] };
      expect(fill(template, { a, b: 'other' })).toEqual({ top: a, list: [{ deep: a }] });
    }),
  );
});

test('substituted text is never expanded again', async () => {
  await fc.assert(
    fc.property(tricky, tricky, plain, (a, b, gap) => {
      expect(fill({ text: `{inputs.a}${gap}{inputs.b}` }, { a, b })).toEqual({ text: a + gap + b });
    }),
  );
});

test('inside a string, any other value is its JSON', async () => {
  const notText = fc.jsonValue().filter((value) => typeof value !== 'string');
  await fc.assert(fc.property(notText, (a) => fill({ text: '={inputs.a}' }, { a }).text === `=${JSON.stringify(a)}`));
});

test('what holds no placeholder passes unchanged, and an absent input drops its own argument alone', async () => {
  await fc.assert(
    fc.property(fc.jsonValue(), (kept) => {
      const template = { kept, gone: '{inputs.a}', inside: 'is:{inputs.a}', list: ['{inputs.a}', kept] };
      expect(JSON.stringify(fill(template, {}))).toBe(JSON.stringify({ kept, list: [kept] }));
    }),
  );
});

test('a placeholder gives its path and fallback', () => {
  expect(placeholdersIn('{steps.find.items[0].id|default:a:b}')).toMatchObject([
    { source: 'steps', name: 'find', path: ['items', '0', 'id'], fallback: 'a:b', isWhole: true },
  ]);
});
