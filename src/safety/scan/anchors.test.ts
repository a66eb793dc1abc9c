import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anchorsOf } from './anchors.ts';
import { RULES } from './phrases.ts';

test('anchors are the rarest words that a pattern needs', () => {
  expect(anchorsOf(String.raw`\b(?:not|never)\s(?:\w+\s)?(?:mention|reveals?)(?!x)|\.env`)).toEqual([
    'mention',
    'reveal',
    '.env',
  ]);
});

test('every match of a cue holds one of its anchors', () => {
  let checked = 0;
  for (const cue of RULES.keys()) {
    // Without its conditions a cue matches more, and matches can be generated from it.
    const loose = cue.replaceAll('\\b', '').replaceAll('^|', '');
    if (/\(\?<?[=!]|\\0/.test(loose)) continue;
    const anchors = anchorsOf(cue);
    const matches = fc.sample(fc.stringMatching(new RegExp(`^(?:${loose.replace(/(?<=\})\?/g, '')})$`)), {
      seed: 4,
      numRuns: 200,
    });
    expect(matches.filter((text) => !anchors.some((anchor) => text.includes(anchor)))).toEqual([]);
    checked++;
  }
  expect(checked).toBeGreaterThan(15);
});
