import { expect, test } from 'vitest';
import { connect } from '../support/clients.ts';
import { scripted } from '../support/servers.ts';
import { testYard } from '../support/yard.ts';

async function stopDuring(ms, limits) {
  const yard = testYard({ mcp_servers: { s: scripted() }, limits });
  const gateway = await yard.serve();
  const client = await connect(`${gateway.url}/mcp`);
  let stopped: Promise<number>;
  const onprogress = () => {
    stopped ??= gateway.stop();
  };
  const result = await client.callTool({ name: 's_wait', arguments: { ms, steps: ms / 100 } }, { onprogress });
  return { result, code: await stopped, rows: await yard.json('audit') };
}

test('SIGTERM lets a call in flight finish, and records it', async () => {
  expect(await stopDuring(1500, {})).toMatchObject({
    result: { content: [{ text: 'done' }] },
    code: 0,
    rows: [{ outcome: 'ok' }],
  });
});

test('a call that outlasts drain_seconds is answered with the reason', async () => {
  const { result, code, rows } = await stopDuring(60_000, { drain_seconds: 0.3 });
  expect([result.content[0].text, code, rows[0].outcome]).toEqual([
    expect.stringContaining('was stopped'),
    0,
    'failed',
  ]);
});
