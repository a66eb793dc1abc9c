import { expect, test } from 'vitest';
import { couldBeAnyone } from './confirmation.ts';

test.for([
  ['127.0.0.1', 'localhost', false],
  ['[::1]', '[::1]', false],
  ['gateway.invalid', '127.0.0.1', true],
  ['127.0.0.1', 'gateway.invalid', true],
])('with no public URL, a callback on %s that is reached as %s could be anyone: %s', ([callback, reached, is]) => {
  const visit = { req: { url: `http://${reached}:8000/upstream/callback` } };
  const signIn = { content: { redirectUri: `http://${callback}:8000/upstream/callback` } };
  expect(couldBeAnyone(visit as never, signIn as never, { settings: {} } as never)).toBe(is);
});
