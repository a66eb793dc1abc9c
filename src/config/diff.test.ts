import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween } from './diff.ts';
import { hostChanges } from './host-reach.ts';
import { literalCredentials } from './literal-credentials.ts';
import { parseConfig } from './load.ts';
import { toYaml } from './yaml.ts';

const SEEDED = { seed: 7, numRuns: 300 };
const tricky = fc.constantFrom('1.10', '007', 'true', 'null', '~', '', ' a ', 'a: b', '#c', 'x\ny\n', '\r\n', '- a');
const text = fc.oneof(tricky, fc.string({ unit: 'grapheme' }));
const server = fc.record({
  command: fc.constantFrom('a', 'b'),
  args: fc.array(text, { maxLength: 3 }),
  env: fc.dictionary(fc.oneof(tricky, fc.constantFrom('A', 'B')), text, { maxKeys: 2 }),
  description: text,
});
const config = fc.record({ mcp_servers: fc.dictionary(fc.constantFrom('s', 't', 'constructor'), server) });

test('a configuration that is written as YAML reads back the same', async () => {
  await fc.assert(
    fc.property(config, (value) => {
      expect(JSON.stringify(parseConfig(toYaml(value), 'export.yaml'))).toBe(JSON.stringify(value));
    }),
    SEEDED,
  );
});

test('two configurations have no changes exactly when they are the same', async () => {
  await fc.assert(
    fc.property(config, config, fc.boolean(), (before, other, isCopy) => {
      const after = isCopy ? structuredClone(before) : other;
      expect(changesBetween(before, after).length === 0).toBe(JSON.stringify(before) === JSON.stringify(after));
    }),
    SEEDED,
  );
});

test("a server's name cannot hide a change that reaches the host", () => {
  const before = { mcp_servers: { a: { command: 'x', env: { k: 'v' } } } };
  const sandbox = (hosts: string[]) => ({ provider: { code: '', sandbox: { hosts } } });
  const pairs = [
    [before, { mcp_servers: { ...before.mcp_servers, 'a.env': { command: 'y' } } }],
    [before, { mcp_servers: { a: { ...before.mcp_servers.a, enabled: false } } }],
    [before, {}],
    [{ mcp_servers: { p: sandbox([]) } }, { mcp_servers: { p: sandbox(['example.com']) } }],
  ];
  for (const [old, next] of pairs) expect(hostChanges(old, next, () => false)).toHaveLength(next.mcp_servers ? 1 : 2);
});

test('credentials are found wherever people write them, and names and prose are left alone', () => {
  const found = literalCredentials({
    mcp_servers: {
      a: { command: 'sh', args: ['-c', 'run --token in-a-command-line'], env: { KEY: `\${KEY:-in-a-fallback}` } },
      b: { url: 'https://example.com/mcp?api_key=in-a-query', oauth: { client_secret: 'in-oauth' } },
      c: { description: 'Token: prose', tools: { t: { parameters: { api_key: { default: 'in-a-default' } } } } },
      d: {
        provider: {
          package: { command: 'srv --api-key "in-a-package"' },
          tools: [{ secrets: { env: { token: 'NAME' } } }],
        },
      },
    },
    chat: { models: { m: { api_key: 'in-chat' } } },
  });
  const places = ['a-command-line', 'a-fallback', 'a-query', 'oauth', 'a-default', 'a-package', 'chat'];
  expect([...found].sort()).toEqual(places.map((place) => `in-${place}`).sort());
});
