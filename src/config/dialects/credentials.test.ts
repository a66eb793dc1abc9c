import { expect, test } from 'vitest';
import { liftCredentials } from './credentials.ts';

test('of a URL only the password moves into a secret, though its scheme and user read the same', () => {
  const server = { command: 'x', args: ['postgresql://postgres:postgres@localhost/shop'] };
  expect(liftCredentials('db', server, () => 'P').args).toEqual([`postgresql://postgres:\${P}@localhost/shop`]);
});
