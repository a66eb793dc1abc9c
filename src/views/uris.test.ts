import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { qualifiedUri, unqualified } from './uris.ts';

const servers = fc.uniqueArray(
  fc.oneof(fc.string({ minLength: 1, unit: 'grapheme' }), fc.constantFrom('a', 'a/b', '..')),
  {
    minLength: 1,
  },
);
const uri = fc
  .tuple(fc.constantFrom('ui://', 'file:///', 'toolyard://servers/a/', ''), fc.string())
  .map((parts) => parts.join(''));

test('a qualified URI leads back to its own server and address, and an app stays an app', async () => {
  const roundTrips = fc.property(servers, uri, (names, address) => {
    for (const server of names) {
      const qualified = qualifiedUri(server, address);
      expect(unqualified(qualified, names)).toEqual({ server, uri: address });
      expect(qualified.startsWith('ui://')).toBe(address.startsWith('ui://'));
    }
  });
  await fc.assert(roundTrips, { seed: 1 });
});
