import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { guessId } from './jsonrpc.ts';
import { LineSplitter } from './lines.ts';

function split(bytes: Buffer, sizes: number[], maxBytes: number) {
  const seen = [];
  const splitter = new LineSplitter(maxBytes, {
    line: (line) => seen.push(line.toString()),
    overflow: (ends) => seen.push({ tooLong: guessId(ends) }),
  });
  for (let at = 0, n = 0; at < bytes.length; n++) {
    const end = at + sizes[n % sizes.length];
    splitter.push(bytes.subarray(at, end));
    at = end;
  }
  splitter.flush();
  return seen;
}

const chunkSizes = fc.array(fc.integer({ min: 1, max: 700 }), { minLength: 1 });

test('lines come out whole however the stream is cut', async () => {
  const line = fc.string({ unit: 'grapheme', minLength: 1 });
  await fc.assert(
    fc.property(fc.array(line), fc.constantFrom('\n', '\r\n', '\n\r\n'), chunkSizes, (lines, ending, sizes) => {
      expect(split(Buffer.from(lines.join(ending)), sizes, 10_000)).toEqual(lines);
    }),
    { numRuns: 300 },
  );
});

test('a line over the limit costs only itself, and its id can still be told', async () => {
  const long = `"result":{"text":"${'x'.repeat(3000)}"}`;
  const stream = Buffer.from(`a\n{"jsonrpc":"2.0","id":4,${long}}\n{${long},"jsonrpc":"2.0","id":5}\r\nb\n`);
  await fc.assert(
    fc.property(chunkSizes, (sizes) => {
      expect(split(stream, sizes, 1000)).toEqual(['a', { tooLong: 4 }, { tooLong: 5 }, 'b']);
    }),
  );
});
