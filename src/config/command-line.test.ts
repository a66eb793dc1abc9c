import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitCommandLine } from './command-line.ts';

test('words that are quoted as for a shell come back as they were', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'ab \'"\\$&|;*{}\né') });
  const quotings = [(text) => `'${text.replaceAll("'", "'\\''")}'`, (text) => `"${text.replace(/["\\$]/g, '\\$&')}"`];
  const property = fc.property(fc.array(word, { minLength: 1 }), fc.constantFrom(...quotings), (words, quoted) => {
    expect(splitCommandLine(words.map(quoted).join('  '))).toEqual({ words });
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a reference and a Windows path stay whole, and shell syntax is refused', () => {
  expect(splitCommandLine('C:\\tools\\x.exe --name=${N:-a b} a\\ b')).toEqual({
    words: ['C:\\tools\\x.exe', '--name=${N:-a b}', 'a b'],
  });
  expect(splitCommandLine('a | b')).toEqual({ problem: expect.stringContaining('without a shell') });
  expect(splitCommandLine('a "b')).toEqual({ problem: expect.stringContaining('not closed') });
});
