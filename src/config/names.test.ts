import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exposedName, prefixOf } from './names.ts';
import { matchesPattern } from './patterns.ts';
import { expandReferences, referencesIn } from './references.ts';

const anyName = fc.oneof(fc.string({ unit: 'binary', minLength: 1 }), fc.stringMatching(/^x{45}[a./_]{1,30}$/));

test('exposed names are legal, short enough, and distinct for distinct tools', async () => {
  const wellFormed = anyName.filter((name) => name.isWellFormed());
  await fc.assert(
    fc.property(wellFormed, fc.uniqueArray(wellFormed), (server, tools) => {
      const names = tools.map((tool) => exposedName(prefixOf(server, {}), tool));
      for (const name of names) expect(name).toMatch(/^[A-Za-z0-9_-]{1,48}$/);
      expect(new Set(names).size).toBe(tools.length);
    }),
  );
});

test('a legal name that fits is left alone', () => {
  expect(exposedName(prefixOf('MCP-Everything', {}), 'get-sum')).toBe('mcp_everything_get-sum');
  expect(exposedName('', 'a'.repeat(64))).toBe('a'.repeat(64));
});

test('patterns match as the same regular expression would', async () => {
  await fc.assert(
    fc.property(fc.stringMatching(/^[ab*?]{0,6}$/), fc.stringMatching(/^[ab]{0,8}$/), (pattern, name) => {
      const expression = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
      expect(matchesPattern(pattern, name)).toBe(expression.test(name));
    }),
    { numRuns: 2000 },
  );
});

test('each reference is expanded once, whatever its value looks like', async () => {
  const plain = fc.stringMatching(/^[a {}:-]{0,4}$/);
  const value = fc.constantFrom('${B}', '$&', '$$', '}', '');
  await fc.assert(
    fc.property(plain, plain, value, (before, after, given) => {
      const text = `${before}\${A}${after}$\${B}\${C:-x}`;
      expect(referencesIn(text).map(({ name }) => name)).toEqual(['A', 'C']);
      expect(expandReferences(text, ({ fallback }) => fallback ?? given)).toBe(`${before}${given}${after}\${B}x`);
    }),
  );
});
