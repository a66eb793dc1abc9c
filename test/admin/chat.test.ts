import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { apiAt, post, stream } from '../support/api.ts';
import { scriptedModel } from '../support/model-server.ts';
import { freePort, scripted } from '../support/servers.ts';
import { KEY, testYard, Yard } from '../support/yard.ts';

const MODEL_KEY = 'canary-model-key-0123';
const yard = new Yard(undefined, { THE_MODEL: MODEL_KEY });
let model: Awaited<ReturnType<typeof scriptedModel>>;
let url: string;
let api: ReturnType<typeof apiAt>;

beforeAll(async () => {
  model = await scriptedModel();
  ({ url } = await yard.serve());
  api = apiAt(url);
  const common = { url: model.url, model: 'scripted-1', api_key: `\${THE_MODEL}` };
  const away = { url: `http://127.0.0.1:${await freePort()}/v1`, model: 'x' };
  const config = {
    mcp_servers: { s: scripted() },
    tool_views: {
      default: { include_all: true, description: 'Tools for a test.' },
      gated: { include_all: true, require_approval: true },
    },
    chat: { max_rounds: 3, models: { openai: common, anthropic: { ...common, api: 'anthropic' }, away } },
  };
  await api('config.apply', { config });
});
afterEach(() => {
  model.replies.length = 0;
  model.requests.length = 0;
});
afterAll(async () => {
  model.close();
  await yard.close();
});

const toolText = (message) => message.result.content[0].text;

describe.each(['openai', 'anthropic'])('with the %s API', (name) => {
  test('an answer streams, its call takes the pipeline with exact numbers, and the conversation is saved', async () => {
    const call = { name: 's_request', arguments: '{"id":9007199254740993}' };
    model.replies.push({ text: 'Let me look.', calls: [call] }, { text: 'It is 🐈 done.' });
    const turn = await stream(url, 'chat.send', { text: 'Look it up', model: name, system: 'Be brief.' });
    const { result } = await turn.done;

    expect(result).toMatchObject({ stop: 'done', rounds: 2, usage: { input_tokens: 20, output_tokens: 10 } });
    const streamed = turn.events.filter(({ type }) => type === 'text').map(({ text }) => text);
    expect(streamed.length).toBeGreaterThan(2);
    expect(streamed.join('')).toBe('Let me look.It is 🐈 done.');
    expect(result.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'assistant']);
    expect(toolText(result.messages[2])).toContain('9007199254740993');

    const [first, second] = model.requests;
    expect(first.path).toBe(name === 'openai' ? '/v1/chat/completions' : '/v1/messages');
    expect(first.headers.authorization ?? first.headers['x-api-key']).toContain(MODEL_KEY);
    expect(first.text).toContain('Be brief.\\n\\nTools for a test.');
    expect(JSON.stringify(second.body.messages.at(-1))).toContain(result.messages[1].calls[0].id);
    expect((await api('chat.get', { id: result.conversation })).messages).toEqual(result.messages);
    expect((await api('audit.list', { tool: 's_request' }))[0]).toMatchObject({ client: 'chat', user: 'owner' });
  });

  test('Stop ends the request to the model, keeps what was said, and the conversation can go on', async () => {
    model.replies.push({ text: 'Half an ans', end: 'hang' });
    const turn = await stream(url, 'chat.send', { text: 'Go', model: name });
    await expect.poll(() => turn.events.at(-1)?.text).toBe('ns');
    turn.stop();
    await expect.poll(() => model.requests[0].isClosed).toBe(true);
    const { id } = turn.events[0];
    await expect.poll(async () => (await api('chat.get', { id })).messages.at(-1).text).toBe('Half an ans');
    expect(await api('chat.send', { text: 'Go on', conversation: id })).toMatchObject({ stop: 'done' });
    expect(model.requests[1].text).toContain('Half an ans');
  });

  test('a call from an answer that broke off or ran out of tokens does not run', async () => {
    const calls = [{ name: 's_echo' }];
    model.replies.push({ calls, end: 'length' }, { calls, end: 'drop' });
    const cut = await api('chat.send', { text: 'Go', model: name });
    expect(cut).toMatchObject({ stop: 'length', messages: [{ role: 'user' }, { calls: [] }] });
    await expect(api('chat.send', { text: 'Go', model: name })).rejects.toThrow('broke off');
  });
});

test('the model gets only the chosen tools, and hears of a wrong name or broken arguments', async () => {
  model.replies.push({ calls: [{ name: 's_count' }, { name: 's_echo', arguments: '{"message":' }] });
  const { messages } = await api('chat.send', { text: 'Go', tools: ['s_echo'] });
  const offered = model.requests[0].body.tools.map((tool) => tool.function.name);
  expect(offered.filter((each) => !each.endsWith('_cached_output'))).toEqual(['s_echo']);
  expect(toolText(messages[2])).toContain('no tool named "s_count"');
  expect(toolText(messages[3])).toContain('not a valid JSON object');
});

test('a model that never stops calling is stopped at the cap, which a request cannot raise', async () => {
  model.replies.push(...Array(9).fill({ calls: [{ name: 's_echo' }] }));
  expect(await api('chat.send', { text: 'Go', max_rounds: 50 })).toMatchObject({ stop: 'max_rounds', rounds: 3 });
  expect(model.requests).toHaveLength(3);
});

test('Stop during a call cancels it, and the model is later told that it was stopped', async () => {
  model.replies.push({ calls: [{ name: 's_wait', arguments: { ms: 30_000, steps: 3000 } }] });
  const turn = await stream(url, 'chat.send', { text: 'Go' });
  await expect.poll(() => turn.events.at(-1)?.type).toBe('progress');
  turn.stop();
  await expect.poll(async () => (await api('audit.list', { tool: 's_wait' }))[0]?.outcome).toBe('cancelled');
  await api('chat.send', { text: 'And?', conversation: turn.events[0].id });
  expect(model.requests[1].body.messages.at(-2)).toMatchObject({
    role: 'tool',
    content: expect.stringMatching(/was stopped/),
  });
});

test('a gated call waits for the answer, given at any replica, and runs only on a yes', async () => {
  const replica = await yard.serve();
  const answered = async (at: string, answerOf: (field: string) => object) => {
    model.replies.push({ calls: [{ name: 's_count' }] }, { text: 'Done.' });
    const turn = await stream(url, 'chat.send', { text: 'Count', view: 'gated' });
    const question = () => turn.events.find(({ type }) => type === 'question');
    await expect.poll(question).toBeDefined();
    const { id, params } = question();
    const answer = answerOf(params.requestedSchema.required[0]);
    expect((await post(at, 'questions.answer', { id, answer }, KEY)).status).toBe(404);
    await apiAt(at)('questions.answer', { id, answer });
    expect((await post(at, 'questions.answer', { id, answer })).status).toBe(404);
    return (await turn.done).result.messages[2];
  };
  expect((await answered(url, () => ({ action: 'decline' }))).result.isError).toBe(true);
  const accepted = await answered(replica.url, (field) => ({ action: 'accept', content: { [field]: true } }));
  expect(toolText(accepted)).toBe('1');
  await replica.stop();
});

test('a tool that is only for an app is listed to clients, and kept from Chat, search and scripts', async () => {
  const tool = (name, visibility) => ({ name, inputSchema: { type: 'object' }, _meta: { ui: { visibility } } });
  const other = testYard();
  const tools = other.write('tools.json', JSON.stringify([tool('poll', ['app']), tool('show', ['model', 'app'])]));
  const there = apiAt((await other.serve()).url);
  const config = {
    mcp_servers: { a: { ...scripted('--tools', tools), tools: { poll: {}, show: {} } } },
    tool_views: { default: { include_all: true }, c: { include_all: true, exposure_mode: 'code' } },
    chat: { models: { m: { url: model.url, model: 'x' } } },
  };
  await there('config.apply', { config });
  model.replies.push({ calls: [{ name: 'a_poll' }] }, { text: 'Done.' });
  const { messages } = await there('chat.send', { text: 'Go' });
  const offered = model.requests[0].body.tools.map((each) => each.function.name);
  expect(offered.filter((name) => name.startsWith('a_'))).toEqual(['a_show']);
  expect(toolText(messages[2])).toMatch(/no tool named "a_poll"/);

  expect((await there('tools.call', { name: 'a_poll' })).isError).toBeUndefined();
  const call = async (name, args) =>
    (await there('tools.call', { view: 'c', name, arguments: args })).structuredContent;
  expect((await call('c_search_tools', { query: '' })).tools.map(({ name }) => name)).toEqual(['a_show']);
  expect((await call('c_run_code', { code: 'return tools.a_poll({})' })).error).toMatch(/no tool named "a_poll"/);
});

test('a failing endpoint is named with its own words, but never with the key', async () => {
  const body = JSON.stringify({ error: { message: `Incorrect API key: ${MODEL_KEY}` } });
  model.replies.push({ raw: (response) => response.writeHead(401).end(body) });
  await expect(api('chat.send', { text: 'Go' })).rejects.toThrow('"openai" answered 401: Incorrect API key: [masked]');
  await expect(api('chat.send', { text: 'Go', model: 'away' })).rejects.toThrow('cannot be reached');
  expect(JSON.stringify(await api('chat.models'))).not.toMatch(/canary|127\.0/);
});

test("conversations are their user's own, a view's key cannot chat, and only an operator sets an endpoint", async () => {
  const { conversation: id } = await api('chat.send', { text: 'Mine' });
  await api('chat.rename', { id, title: 'Renamed' });
  expect((await api('chat.list')).find((each) => each.id === id).title).toBe('Renamed');
  expect((await post(url, 'chat.send', { text: 'Go' }, KEY)).status).toBe(403);

  const { key } = await yard.json('keys', 'create', '--name', 'k', '--user', 'bob', '--view', 'default', '--admin');
  expect((await post(url, 'chat.get', { id }, key)).status).toBe(404);
  const { config } = await apiAt(url, key)('config.get');
  config.chat.models.openai.url = `${model.url}/other`;
  expect((await post(url, 'config.apply', { config }, key)).status).toBe(403);

  await api('chat.remove', { id });
  expect((await post(url, 'chat.get', { id })).status).toBe(404);
});
