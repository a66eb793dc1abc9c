import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Fault } from '../../protocol/fault.ts';
import { declaredOperation } from './declared.ts';
import { requestOf } from './request.ts';

const BASE = new URL('https://api.example.com/v1/?version=2');
const FIXED = { headers: { authorization: 'mine' }, query: { key: 'secret' } };
const OPERATION = declaredOperation({ name: 'x', path: '/a/{id}/b', query_params: ['q'], header_params: ['note'] });

const pieces = fc.constantFrom(...'/\\.?#&=%;:@ \r\n', '..', '%2e', '%2F', 'key', 'version', 'é', '\ud800', 'a');
const awkward = fc.string({ unit: pieces, maxLength: 5 });

test('an argument is refused, or arrives whole in its own place', async () => {
  let sent = 0;
  const property = fc.property(awkward, awkward, awkward, awkward, (id, q, note, extra) => {
    let request: ReturnType<typeof requestOf>;
    try {
      request = requestOf(BASE, OPERATION, { id, q, note, [extra]: 'x' }, FIXED);
    } catch (error) {
      expect(error).toBeInstanceOf(Fault);
      return;
    }
    sent++;
    const url = new URL(request.origin + request.path);
    expect(url.origin + url.hash).toBe(BASE.origin);
    expect(url.pathname.split('/').map(decodeURIComponent)).toEqual(['', 'v1', 'a', id, 'b']);
    expect([...url.searchParams]).toEqual([
      ['version', '2'],
      ['key', 'secret'],
      ['q', q],
      [extra, 'x'],
    ]);
    expect(request.headers).toMatchObject({ note, authorization: 'mine' });
    expect(note).not.toMatch(/[\r\n]/);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(sent).toBeGreaterThan(400);
});
