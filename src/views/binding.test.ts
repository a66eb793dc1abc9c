import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bindingOf, clashingName, forbiddenArgument, reshapeSchema, toExposedNames, toServerNames } from './binding.ts';

const NAMES = ['path', 'user_id', 'mode', 'constructor'];
const schema = { type: 'object', properties: Object.fromEntries(NAMES.map((name) => [name, {}])), required: NAMES };
const anyName = fc.constantFrom(...NAMES, 'note', 'PATH', 'userId', 'uſer-id', '__proto__');
const parameter = fc.record(
  { rename: anyName, hidden: fc.boolean(), default: fc.constant('fixed') },
  { requiredKeys: [] },
);
const parameters = fc.dictionary(fc.constantFrom(...NAMES), parameter).filter((each) => !clashingName(schema, each));
const args = fc
  .uniqueArray(anyName)
  .map((names) => Object.fromEntries(names.map((name) => [name, `given as ${name}`])));
const own = (object, key) => (Object.hasOwn(object, key) ? object[key] : undefined);

test('each parameter gets the value given under its exposed name, else its default, and a hidden one never more', async () => {
  await fc.assert(
    fc.property(parameters, args, (settings, given) => {
      const binding = bindingOf(schema, settings);
      if (forbiddenArgument(binding, given) !== undefined) return;
      const sent = toServerNames(binding, given);
      for (const name of NAMES) {
        const { rename = name, hidden, default: fallback } = own(settings, name) ?? {};
        expect(own(sent, name)).toBe(hidden ? fallback : (own(given, rename) ?? fallback));
      }
      if (settings.user_id?.hidden) expect(['userId', 'uſer-id'].filter((name) => name in sent)).toEqual([]);
      expect(toExposedNames(binding, sent)).toMatchObject(given);
    }),
    { numRuns: 3000 },
  );
});

test('the schema shows exactly the names that are accepted, and requires those without a default', async () => {
  await fc.assert(
    fc.property(parameters, (settings) => {
      const { properties, required } = reshapeSchema(schema, settings);
      const shown = NAMES.filter((name) => !own(settings, name)?.hidden);
      const exposed = (name) => own(settings, name)?.rename ?? name;
      expect(Object.keys(properties)).toEqual(shown.map(exposed));
      expect(required).toEqual(shown.filter((name) => !own(settings, name)?.default).map(exposed));
      expect(forbiddenArgument(bindingOf(schema, settings), properties)).toBeUndefined();
    }),
  );
});

test('a reference into a parameter that is renamed or hidden does not dangle', () => {
  const original = { properties: { from: { type: 'string' }, to: { $ref: '#/properties/from' } } };
  expect(reshapeSchema(original, { from: { hidden: true } })).toEqual({ properties: { to: { type: 'string' } } });
});
