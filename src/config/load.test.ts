import { expect, test } from 'vitest';
import { parseConfig } from './load.ts';

const SERVER = 'mcp_servers:\n  a:\n    command: run\n';

test.each([
  [
    `${SERVER}tool_views:\n  default:\n    inlcude_all: true`,
    'f.yaml:6:5  unknown key "inlcude_all" in tool_views.default. Did you mean "include_all"?',
  ],
  [`${SERVER}    args: one two`, 'f.yaml:4:5  mcp_servers.a.args must be a list, but is text.'],
  [
    `${SERVER}    protocol: modren`,
    'f.yaml:4:5  mcp_servers.a.protocol must be one of auto, legacy, modern. Did you mean "modern"?',
  ],
  [`${SERVER}    url: http://x`, 'f.yaml:4:5  mcp_servers.a has both "command" and "url"'],
  [`${SERVER}    timeout_seconds: 0`, 'f.yaml:4:5  mcp_servers.a.timeout_seconds must be more than 0.'],
  [
    `${SERVER}    cache_outputs: {ttl: 1}`,
    'f.yaml:4:21  unknown key "ttl" in mcp_servers.a.cache_outputs. Did you mean "ttl_seconds"?',
  ],
  [`${SERVER}  a:\n    command: again`, 'f.yaml:4:3  Map keys must be unique'],
  [`${SERVER}    args: [*nowhere]`, 'f.yaml:4:12  '],
  ['mcp_servers:\n\ta: 1', 'f.yaml:2:1  Tabs are not allowed as indentation. Indent with spaces.'],
  ['mcp_servers:\n  a:\n    url: wiki.example.com', 'f.yaml:3:5  mcp_servers.a.url must be an address'],
  [`${SERVER}tool_views:\n  v:\n    include_all_servers: [a, b]`, 'f.yaml:6:30  unknown server "b"'],
  [
    `${SERVER}    tools:\n      x: {name: same}\n      y: {name: same}`,
    'f.yaml:6:7  a.x and a.y are both named "same"',
  ],
  [`${SERVER}    tools:\n      x: {name: "a b"}`, 'f.yaml:5:11  mcp_servers.a.tools.x.name must be 1 to 64 characters'],
  ['{\n  "mcp_servers": {}\n  "gateway": {}\n}', 'f.yaml:3:3  not valid JSON: comma expected.'],
  ['{"mcp_servers": {"a": {"command": "C:\\Users"}}}', 'Write each backslash of a Windows path twice.'],
])('a wrong file gets its place, cause and fix: %#', (text, message) => {
  expect(() => parseConfig(text, 'f.yaml')).toThrow(message);
});

test('numbers and booleans for a program stay as typed, through anchors too', () => {
  const text = `x-env: &env {DEBUG: True, PORT: 0080}
mcp_servers:
  a: &a
    command: run
    args: [1.10, 007, 1e3, 0x1F, 12345678901234567890, no, false]
    env: {<<: *env, V: 3.0}
  b: {<<: *a, timeout_seconds: 1.50}
`;
  const a = {
    command: 'run',
    args: ['1.10', '007', '1e3', '0x1F', '12345678901234567890', 'no', 'false'],
    env: { DEBUG: 'True', PORT: '0080', V: '3.0' },
  };
  expect(parseConfig(text.replaceAll('\n', '\r\n'), 'f.yaml').mcp_servers).toEqual({
    a,
    b: { ...a, timeout_seconds: 1.5 },
  });
});

test('JSON may have comments, tabs and trailing commas', () => {
  const text = '// mine\n{\n\t"mcp_servers": { /* one */ "a": {"url": "http://x//y", "headers": {"N": 1.0},},},\n}';
  expect(parseConfig(text, 'f.json').mcp_servers).toEqual({ a: { url: 'http://x//y', headers: { N: '1.0' } } });
});

test('a long integer as a default keeps its digits', () => {
  const config = parseConfig(`${SERVER}    tools: {t: {parameters: {id: {default: 9007199254740993}}}}`, 'f.yaml');
  expect(JSON.stringify(config)).toContain('"default":9007199254740993');
});

test.each([SERVER, '{\n  "mcp_servers": {\n    "a": {"command": "run"}\n  }\n}'])(
  'a file that is indented with no-break spaces reads like a clean one: %#',
  (text) => {
    const pasted = text.replaceAll('  ', '\u00a0 ');
    expect(parseConfig(pasted, 'f.yaml')).toEqual(parseConfig(text, 'f.yaml'));
  },
);
