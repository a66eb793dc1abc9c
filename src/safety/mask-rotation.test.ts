import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MASK, Masker } from './mask.ts';

const TOKENS = Array.from({ length: 9 }, (_, index) => `token/${index}-of-one-kind`);

test("a token is masked while it is in some holder's last four sets, or was added for good", async () => {
  const step = fc.tuple(fc.constantFrom('ada', 'grace'), fc.subarray(TOKENS, { maxLength: 2 }));
  await fc.assert(
    fc.property(fc.array(step, { size: 'medium' }), fc.constantFrom(...TOKENS), (steps, lasting) => {
      const masker = new Masker();
      const sets: Record<string, string[][]> = { ada: [], grace: [] };
      masker.add(lasting);
      for (const [holder, tokens] of steps) {
        masker.addRotating(holder, tokens);
        if (tokens.length > 0 && tokens.join() !== sets[holder].at(-1)?.join()) sets[holder].push(tokens);
      }
      const known = [lasting, ...Object.values(sets).flatMap((each) => each.slice(-4).flat())];
      for (const token of TOKENS) {
        for (const spelt of [token, encodeURIComponent(token)]) {
          expect(masker.text(spelt)).toBe(known.includes(token) ? MASK : spelt);
        }
      }
    }),
    { seed: 1 },
  );
});
