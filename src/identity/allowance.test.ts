import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { excess, intersect, rightsUpTo, unite } from './allowance.ts';
import { addressOfView, viewOfAudience } from './audience.ts';
import { mayUseView, RIGHTS } from './principal.ts';

const VIEWS = ['a', 'b', 'c', 'one added later'];
const allowance = fc.record({
  views: fc.subarray(['*', 'a', 'b', 'c']),
  rights: fc.option(fc.constantFrom(...RIGHTS).map(rightsUpTo), { nil: [] }),
});
const permits = (each) => [
  ...VIEWS.map((view) => mayUseView(each, view)),
  ...RIGHTS.map((right) => each.rights.includes(right)),
];

test('allowances intersect, unite and compare as the things that they permit', async () => {
  await fc.assert(
    fc.property(allowance, allowance, (a, b) => {
      const pairs = permits(a).map((inA, index) => [inA, permits(b)[index]]);
      expect(permits(intersect(a, b))).toEqual(pairs.map(([inA, inB]) => inA && inB));
      expect(permits(unite(a, b))).toEqual(pairs.map(([inA, inB]) => inA || inB));
      expect(excess(a, b) !== undefined).toBe(pairs.some(([inA, inB]) => inA && !inB));
    }),
    { numRuns: 500 },
  );
});

test('an audience names a view or the gateway only under the gateway’s own address', async () => {
  const base = new URL('https://tools.example.com/gw/');
  const named = (audience) => viewOfAudience(audience, [base]);
  await fc.assert(fc.property(fc.stringMatching(/^[\w-]{1,40}$/), (view) => named(addressOfView(view, base)) === view));
  expect(['HTTPS://Tools.Example.com:443/gw', base.href].map(named)).toEqual(['*', '*']);
  const paths = ['', 'mcp', 'gwx/mcp', 'gw/../mcp', 'gw/admin/mcp', 'gw/mcp?x', 'gw/mcp#x', 'gw/view/*/mcp'];
  const hosts = [
    'http://tools.example.com',
    'https://tools.example.com.example.org',
    'https://tools.example.com@example.org',
  ];
  const foreign = [...paths.map((path) => `${base.origin}/${path}`), ...hosts.map((host) => `${host}/gw/mcp`), '*', ''];
  expect(foreign.filter(named)).toEqual([]);
});
