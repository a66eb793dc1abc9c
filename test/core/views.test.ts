import { afterAll, beforeAll, expect, test } from 'vitest';
import { callText, connect, textOf, toolNames } from '../support/clients.ts';
import { post } from '../support/raw.ts';
import { scripted } from '../support/servers.ts';
import { testYard, Yard } from '../support/yard.ts';

const text = { type: 'string' };
const define = (name, properties = {}, more = {}) => ({
  name,
  description: `Reads | <b>things</b> for **${name.slice(0, 9)}**.`,
  inputSchema: { type: 'object', properties, ...more },
});
const LONG = 'n'.repeat(69);
const TOOLS = [
  define('read_file', { path: text, tail: { type: 'integer' }, root: text }, { required: ['path', 'root'] }),
  ...['read_dir', 'write', 'secret', 'a.b/c', `${LONG}1`, `${LONG}2`].map((name) => define(name)),
];
const BAD = [
  { name: 'no_schema' },
  { name: 'not_an_object', inputSchema: { type: 'string' } },
  { description: 'No name' },
  define('no_items', { list: { type: 'array' } }),
  { ...define('dangling', { x: { $ref: '#/$defs/gone' } }), outputSchema: { type: 'object', $ref: '#/nowhere' } },
  define('recursive', { x: { $ref: '#' } }, { allOf: [{ $ref: '#' }] }),
  define(
    'draft4',
    { x: { minimum: 1, exclusiveMinimum: true } },
    { $schema: 'http://json-schema.org/draft-04/schema#' },
  ),
  define('odd_pattern', { x: { ...text, format: 'made-up', pattern: '(?P<n>a)(?=b)\\Z' } }),
  define('slow_pattern', { x: { ...text, pattern: '^(a+)+$' } }),
];

let yard: Yard;
let url: string;
const clientOf = (view) => connect(`${url}/view/${view}/mcp`);
const sent = async (client, name, args) => JSON.parse(await callText(client, name, args));

beforeAll(async () => {
  const root = { hidden: true, default: '/srv' };
  const reshaped = {
    name: 'read_note',
    description: 'Notes only. {original}',
    aliases: [{ name: 'open_note', description: 'Opens a note.' }],
    parameters: { path: { rename: 'note', description: 'Its name.' }, tail: { default: 5 }, root: { hidden: false } },
  };
  yard = new Yard({
    gateway: { name: 'team-tools', description: 'For the team' },
    limits: { first_list_wait_seconds: 40 },
    mcp_servers: {
      files: {
        ...scripted('--tools', 'tools.json'),
        other_tools: 'shown',
        tools: { secret: { enabled: false }, read_file: { parameters: { root } } },
      },
      few: { ...scripted('--tools', 'tools.json'), prefix: '', tools: ['write'] },
      bad: scripted('--tools', 'bad.json', '--page-size', '100', '--repeat-cursor'),
    },
    tool_views: {
      whole: { include_all: true, exclude_servers: ['bad'] },
      chosen: { tools: { files: { 'read_*': {}, read_file: reshaped, secret: { enabled: true } } } },
      bad: { tools: { bad: { '*': { parameters: { x: { description: 'Checked.' } } } } } },
    },
  });
  yard.write('tools.json', JSON.stringify(TOOLS));
  yard.write('bad.json', JSON.stringify(BAD));
  url = (await yard.serve()).url;
});
afterAll(() => yard.close());

test('a whole server is shown under legal, distinct names, routed by table', async () => {
  const client = await clientOf('whole');
  const { tools } = await client.listTools();
  const names = tools.map(({ name }) => name).filter((name) => !name.endsWith('_cached_output'));
  expect(client.getServerVersion().name).toBe('team-tools');
  expect(client.getInstructions()).toContain('For the team');
  expect(tools[0].description).toBe(TOOLS[0].description);
  for (const name of names) expect(name).toMatch(/^[\w-]{1,48}$/);
  const reached = await Promise.all(names.map(async (name) => (await sent(client, name, { path: 'p' })).name));
  expect(reached).toEqual(['read_file', 'read_dir', 'write', 'a.b/c', `${LONG}1`, `${LONG}2`, 'write']);
});

test('chosen tools are renamed, described, aliased and rebound', async () => {
  const client = await clientOf('chosen');
  const [note, alias, other] = (await client.listTools()).tools;
  expect([note.name, alias.name, other.name]).toEqual(['read_note', 'open_note', 'files_read_dir']);
  expect([note.description, alias.description]).toEqual([`Notes only. ${TOOLS[0].description}`, 'Opens a note.']);
  expect(note.inputSchema).toEqual({
    type: 'object',
    properties: { note: { ...text, description: 'Its name.' }, tail: { type: 'integer', default: 5 } },
    required: ['note'],
  });
  expect((await sent(client, 'open_note', { note: 'a' })).arguments).toEqual({ path: 'a', tail: 5, root: '/srv' });
});

test.each([
  [{ note: 'a', root: '/' }, 'has no parameter "root"'],
  [{ note: 'a', ROOT: '/' }, 'has no parameter "ROOT"'],
  [{ path: 'a' }, 'has no parameter "path". Its parameters: note, tail.'],
  [{ note: 'a', tail: '5' }, '"tail" must be integer'],
  [{ nte: 'a' }, '"note" is required ("nte" was given)'],
])('the arguments %j are refused in exposed names', async (args, message) => {
  const result = await (await clientOf('chosen')).callTool({ name: 'read_note', arguments: args });
  expect([result.isError, textOf(result)]).toEqual([true, expect.stringContaining(message)]);
});

test.each(['files_secret', 'files_write', 'files_read_file', 'read_file'])(
  '%s is not listed, so it cannot be called',
  async (name) => {
    await expect(callText(await clientOf('chosen'), name)).rejects.toMatchObject({ code: -32602 });
  },
);

test('with views but no default, /mcp says so', async () => {
  const { status, text: body } = await post(`${url}/mcp`, {});
  expect([status, body]).toEqual([404, expect.stringContaining('no view named \\"default\\"')]);
});

test('a bad definition costs its own tool at most, and a repeating cursor ends the list', async () => {
  const client = await clientOf('bad');
  const { tools } = await client.listTools();
  expect(tools.find(({ name }) => name === 'bad_no_items').inputSchema.properties.list.items).toEqual({});
  expect(await toolNames(client)).toEqual(expect.arrayContaining(['bad_no_schema', 'bad_dangling']));
  for (const name of ['no_schema', 'recursive', 'draft4', 'odd_pattern']) {
    expect((await sent(client, `bad_${name}`, { x: 'ab' })).name).toBe(name);
  }
  expect(await callText(client, 'bad_slow_pattern', { x: `${'a'.repeat(200)}!` })).toContain('must match pattern');
  const { warnings } = (await yard.json('status', '--wait', '40')).servers[2];
  expect(warnings.join('\n')).toMatch(/repeats a cursor.*"not_an_object" was left out/s);
});

test('of two tools on one name the earlier server wins a first start, and the stored owner every later one', async () => {
  const a = scripted('--tools', 'a.json', '--delay', '300');
  const a_b = scripted('--tools', 'a_b.json');
  const other = testYard({ mcp_servers: { a, a_b } });
  other.write('a.json', JSON.stringify([define('b_c')]));
  other.write('a_b.json', JSON.stringify([define('c')]));
  const held = async () => (await other.json('status', '--wait', '40')).views[0].held;
  expect(await held()).toMatchObject([{ server: 'a_b', tool: 'c' }]);
  other.write('toolyard.yaml', { mcp_servers: { a_b, a } });
  expect(await held()).toMatchObject([{ server: 'a_b', tool: 'c' }]);
  expect(JSON.parse(textOf(await other.json('call', 'a_b_c'))).name).toBe('b_c');
});

test.each(['2', '100'])('an empty cursor that stands for none ends a list in pages of %s quietly', async (size) => {
  const other = testYard({ mcp_servers: { s: scripted('--tools', 'a.json', '--page-size', size, '--last-cursor=') } });
  other.write('a.json', JSON.stringify(['a', 'b', 'c'].map((name) => define(name))));
  expect((await other.json('status', '--wait', '40')).servers).toMatchObject([{ tools: 3, warnings: [] }]);
});

test('a tool whose name holds a secret is listed without it, and called by its real name', async () => {
  const other = testYard({ mcp_servers: { s: { ...scripted(), env: { DB_PASSWORD: 'verbatim' } } } });
  const tools = await other.json('tools');
  expect(JSON.stringify(tools)).not.toContain('verbatim');
  const { name } = tools.find((tool) => tool.name.includes('masked'));
  const result = { content: [{ type: 'text', text: 'reached' }] };
  expect(textOf(await other.json('call', name, JSON.stringify({ result })))).toBe('reached');
});
