import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cancellation } from '../../protocol/cancellation.ts';
import { CHUNK_CHARS, PagedText } from '../../protocol/paged-text.ts';
import { matchPage } from './matches.ts';
import { charPage, linePage } from './pages.ts';

const bounds = { inlineChars: 20_000, lineChars: 1200, ttlSeconds: 1 };
const unit = fc.constantFrom('a', 'b', '\n', '\r\n', '🌍', '世', '"', '\0', '\ud83d');
const piece = fc.string({ unit, maxLength: 30 });

/** Puts the random part across the edge of a chunk. */
const texts = fc.tuple(fc.constantFrom('xy\n', 'x🌍\n'), fc.nat(10), piece).map(([filler, back, middle]) => {
  return filler.repeat(Math.floor(CHUNK_CHARS / 3) - back) + middle;
});

async function joined(page, unitName) {
  let whole = '';
  for (let offset = 0; offset !== null;) {
    const read = await page(offset);
    expect(JSON.stringify(read).length).toBeLessThanOrEqual(bounds.inlineChars);
    expect(/^[\udc00-\udfff]/.test(read.content)).toBe(false);
    whole += read.content;
    offset = read[`next_${unitName}_offset`];
  }
  return whole;
}

test('pages of lines and of characters join to the exact original', async () => {
  const property = fc.property(texts, fc.integer({ min: 2000, max: 70_000 }), async (text, count) => {
    const paged = PagedText.of(text);
    expect((await joined((offset) => linePage(paged, bounds, offset, count), 'line')) === text).toBe(true);
    expect((await joined((offset) => charPage(paged, bounds, offset, count), 'char')) === text).toBe(true);
  });
  await fc.assert(property, { numRuns: 30 });
});

test('a search finds the lines that a plain scan finds', async () => {
  await fc.assert(
    fc.property(texts, fc.constantFrom('a', 'ab', '🌍a', 'b世'), async (text, needle) => {
      const expected = text.split('\n').flatMap((line, number) => (line.includes(needle) ? number : []));
      const { matches } = await matchPage(PagedText.of(text), bounds, { text: needle }, new Cancellation());
      expect(matches.map(({ line }) => line)).toEqual(expected);
    }),
    { numRuns: 60 },
  );
});
