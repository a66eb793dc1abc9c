import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Limiter } from './limiter.ts';

test('a call is let through exactly when its window has room, and the wait is exact', async () => {
  const gaps = fc.array(fc.integer({ min: 0, max: 700 }), { maxLength: 80 });
  const property = fc.property(fc.integer({ min: 1, max: 6 }), gaps, (calls, pauses) => {
    const limiter = new Limiter();
    const passed = [];
    let now = 1;
    for (const pause of pauses) {
      now += pause;
      const counted = passed.filter((time) => time + 1000 > now);
      const refusal = limiter.take('p', [{ scope: 's', calls, per_seconds: 1 }], now);
      expect(refusal?.waitMs).toBe(counted.length < calls ? undefined : counted[0] + 1000 - now);
      if (!refusal) passed.push(now);
    }
  });
  await fc.assert(property, { seed: 4 });
});
