import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { callText, connect, withoutReaders } from '../support/clients.ts';
import { Yard } from '../support/yard.ts';
import { failure, value } from './support.ts';

let yard: Yard;
let url: string;

beforeAll(async () => {
  yard = new Yard({ limits: { first_list_wait_seconds: 40 }, providers_dir: resolve('examples/quickstart/providers') });
  url = `${(await yard.serve()).url}/mcp`;
});
afterAll(() => yard.close());

test('every tool is read-only and of low risk', async () => {
  const tools = withoutReaders((await (await connect(url)).listTools()).tools);
  expect(tools).toHaveLength(20);
  const risky = tools.filter(
    ({ _meta, annotations }) => _meta['toolyard/risk'].level > 'L2' || !annotations.readOnlyHint,
  );
  expect(risky.map(({ name, _meta }) => [name, _meta])).toEqual([]);
});

const paris = { zone: 'Europe/Paris' };

test.each([
  [
    'time_convert',
    { time: '2030-07-01 9:00', from: 'America/New_York', to: 'Asia/Kolkata' },
    { time: '2030-07-01T18:30:00+05:30', weekday: 'Monday' },
  ],
  ['time_shift', { time: '2030-03-30T12:00', days: 1, ...paris }, { time: '2030-03-31T12:00:00+02:00' }],
  ['time_shift', { time: '2030-03-30T12:00', hours: 24, ...paris }, { time: '2030-03-31T13:00:00+02:00' }],
  ['time_shift', { time: '2028-01-31', months: 1 }, { time: '2028-02-29T00:00:00+00:00' }],
  ['time_between', { start: '2030-10-27', end: '2030-10-28', ...paris }, { hours: 25 }],
  ['time_find_zones', { text: 'new york' }, { zones: ['America/New_York'] }],
  ['math_calculate', { expression: '0.1 + 0.2' }, { result: '0.3', exact: true }],
  ['math_calculate', { expression: '2^64 + 1' }, { result: '18446744073709551617' }],
  ['math_calculate', { expression: '-2^2 - 2^3^2 / (1 + 1) % 100' }, { result: '-60' }],
  ['math_calculate', { expression: 'round(-1.005, 2) * max(1, 2)' }, { result: '-2.02' }],
  ['math_calculate', { expression: 'sqrt(2) / 3' }, { result: '0.471404520791032', exact: false }],
  ['math_statistics', { numbers: [0.1, 0.2, 0.6, -0.5] }, { sum: 0.4, mean: 0.1, min: -0.5, count: 4 }],
  ['json_get', { json: '{"a":[{"b":1},{"b":2}]}', path: 'a.*.b' }, { value: [1, 2] }],
  [
    'json_compare',
    { before: '{"a":1,"b":[2]}', after: '{"b":[3],"a":1}' },
    { differences: [{ path: 'b.0', before: 2, after: 3 }] },
  ],
  ['text_count', { text: 'a 🌍\nb' }, { characters: 5, words: 3, lines: 2, bytes: 8 }],
  [
    'text_find',
    { text: 'a1 b22', pattern: '[a-z](\\d+)' },
    { total: 2, matches: [{ groups: ['1'] }, { groups: ['22'] }] },
  ],
  ['files_list', {}, { entries: [{ name: 'welcome.md', type: 'file' }] }],
  ['files_search', { text: 'SHARED FILES' }, { matches: [{ path: 'welcome.md', line: 1 }], complete: true }],
])('%s answers %j', async (name, args, expected) => {
  expect(await value(await connect(url), name, args)).toMatchObject(expected);
});

test.each([
  [
    'json_pretty',
    { json: '{"2":9007199254740993,"1":[ ],"s":"a, {b}"}' },
    '{\n  "2": 9007199254740993,\n  "1": [],\n  "s": "a, {b}"\n}',
  ],
  ['json_get', { json: '[9007199254740993]', path: '0' }, '{"value":9007199254740993}'],
  ['text_substitute', { text: 'a1', pattern: '(\\d)', replacement: '<$1>' }, 'a<1>'],
  ['text_encode', { text: 'é🌍', encoding: 'base64' }, Buffer.from('é🌍').toString('base64')],
  ['text_decode', { text: Buffer.from('é🌍').toString('hex'), encoding: 'hex' }, 'é🌍'],
  ['text_hash', { text: 'é' }, createHash('sha256').update('é').digest('hex')],
  ['files_read', { path: 'welcome.md' }, expect.stringContaining('# Shared files')],
])('%s gives text for %j', async (name, args, expected) => {
  expect(await callText(await connect(url), name, args)).toEqual(expected);
});

test('the time is now, and bad input is named', async () => {
  const client = await connect(url);
  expect(Math.abs(Date.parse((await value(client, 'time_now', paris)).time) - Date.now())).toBeLessThan(60_000);
  expect(await failure(client, 'time_now', { zone: 'Mars' })).toContain('no time zone');
  expect(await failure(client, 'time_shift', { time: '2030-02-30' })).toContain('no time');
  expect(await failure(client, 'math_calculate', { expression: '1 / (2 - 2)' })).toContain('Division by zero');
  expect(await failure(client, 'math_calculate', { expression: '1,000' })).toContain('out of place');
  expect(await failure(client, 'json_pretty', { json: '{a}' })).toContain('SyntaxError');
  expect(await failure(client, 'files_read', { path: '../toolyard.yaml' })).toContain('outside');
});
