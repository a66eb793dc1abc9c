import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../protocol/jsonrpc.ts';
import { credentialsInArguments, credentialsInPair, credentialsInText } from './credentials.ts';
import { MASK, Masker } from './mask.ts';

function maskerOf(...secrets: string[]) {
  const masker = new Masker();
  for (const secret of secrets) masker.add(secret);
  return masker;
}

const resultOf = (json: string) => decode(Buffer.from(`{"jsonrpc":"2.0","id":1,"result":${json}}`), 64).result;

test('a secret is masked at any offset, as it is, JSON-escaped or URL-escaped', async () => {
  const secret = fc.string({ unit: fc.constantFrom(...'abXY09"\\/&+ é🔑'), minLength: 8, maxLength: 20 });
  const spell = fc.constantFrom(String, encodeURIComponent, (text) => JSON.stringify(text).slice(1, -1));
  const padding = fc.stringMatching(/^[.é]{0,9}$/).map((text) => `<${text}>`);
  await fc.assert(
    fc.property(secret, spell, padding, (value, write, around) => {
      const result = resultOf(JSON.stringify({ text: around + write(value) + around }));
      expect(maskerOf(value).payload(result).value).toEqual({ text: around + MASK + around });
    }),
    { numRuns: 1000 },
  );
});

test('a secret is masked in keys, in numbers and behind needless escapes', () => {
  const result = resultOf('{"sec/ret-value":[123456789,"\\u0073ec\\/ret-value"]}');
  expect(maskerOf('sec/ret-value', '123456789').payload(result).value).toEqual({ [MASK]: [MASK, MASK] });
});

test("a secret is masked as Python's ascii() writes it", () => {
  expect(maskerOf('clé-€-🔑-key').text(String.raw`'cl\xe9-\u20ac-\U0001f511-key'`)).toBe(`'${MASK}'`);
});

test('overlapping secrets leave nothing of either', () => {
  expect(maskerOf('abcdefgh', 'efghijklm').text('-abcdefghijklm-')).toBe(`-${MASK}-`);
});

test('a result without secrets keeps its bytes, and short values are no secrets', () => {
  const result = resultOf('{"text":"\\u00e9 short", "n":1.0}');
  expect(maskerOf('short', 'long enough').payload(result)).toBe(result);
});

test('credentials are told from other values by their name or place', () => {
  expect(credentialsInPair('Authorization', 'Bearer abc')).toEqual(['abc']);
  expect(credentialsInPair('githubToken', 'abc')).toEqual(['abc']);
  expect(credentialsInPair('DATABASE_URL', 'postgres://me:p%40ss@db/x')).toEqual(['p%40ss', 'p@ss']);
  expect(credentialsInText('https://x.test/s/a1b2c3d4e5f6a7b8c9d0e1/mcp?api_key=k&page=2')).toEqual([
    'k',
    'a1b2c3d4e5f6a7b8c9d0e1',
  ]);
  expect(
    credentialsInArguments(['--api-key', 'a', '--token=b', '-e', 'PASSWORD=c', '--header', 'X-Auth: d', '--port', '1']),
  ).toEqual([...'abcd']);
  for (const name of ['HOME', 'PORT', 'PWD', 'AUTHOR', 'KEYBOARD', 'TOKEN_FILE', 'AUTH_URL', 'PUBLIC_KEY']) {
    expect(credentialsInPair(name, 'ordinary-value')).toEqual([]);
  }
});

test.each([
  ['HEADERS', '{"Authorization": "Bearer the-canary", "Notion-Version": "2022-06-28"}'],
  ['CONFIG', '--config={"max_tokens":100000000,"auth":{"apiKey":"the\\u002dcanary"}}'],
  ['CONNECTION', 'Server=db;User Id=sa;Password=the-canary;Encrypt=true'],
  ['JDBC', 'jdbc:sqlserver://db;user=sa;password=the-canary'],
  ['DSN', "host=db password='the-canary' dbname=inventory"],
  ['SCRIPT', 'exec server --token the-canary --key "$FROM_THE_SHELL" --folder projects'],
  ['SCRIPT', 'proxy --header "Authorization: Bearer the-canary" http://auth:8080/realms/main'],
  ['SCRIPT', 'cd /srv && server postgres://me:the-canary@db/inventory'],
  ['GITHUBTOKEN', 'the-canary'],
])('a credential within %s=%s is masked, and nothing beside it', (name, value) => {
  const masker = maskerOf(...credentialsInPair(name, value));
  expect(masker.text(`${value} the-canary`)).toBe(`${value.replace(/the(-|\\u002d)canary/, MASK)} ${MASK}`);
});

test('a stock password leaves the names and schemas of tools alone', () => {
  const tool = { name: 'postgres_query', properties: { password: { enum: ['disabled'] } } };
  expect(maskerOf('postgres', 'password', 'disabled').value(tool)).toBe(tool);
});
