import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { discover } from './greeting.ts';

test('a server that never starts holds up only the first greeting', async () => {
  const workspace = {
    gateway: { description: 'Ours.' },
    whenListable: () => new Promise(() => {}),
    view: () => ({ config: {}, sources: [] }),
  };
  const greet = () => discover({ site: { workspace, view: 'default' } }).then(({ value }) => value.instructions);
  const first = greet();
  expect(await Promise.race([first, nextTurn('waiting')])).toBe('waiting');
  expect(await first).toBe('Ours.');
  expect(await Promise.race([greet(), nextTurn('waiting')])).toBe('Ours.');
});
