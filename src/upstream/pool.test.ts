import { expect, onTestFinished, test } from 'vitest';
import { Cancellation } from '../protocol/cancellation.ts';
import { Pool } from './pool.ts';

test('a principal with endless jobs takes half of the members, and others are served meanwhile', async () => {
  const pool = new Pool(8);
  onTestFinished(() => pool.close());
  const use = (principal, job) =>
    pool.use({ key: '', principal, create: () => ({ isUsable: true, end() {} }) }, new Cancellation(), job);
  const running = { a: 0, b: 0 };
  let finish: () => void;
  const finished = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const flood = (principal) =>
    Array.from({ length: 20 }, () => use(principal, () => finished.then(void running[principal]++)));
  const jobs = flood('a');
  await expect.poll(() => running.a).toBe(4);
  jobs.push(...flood('b'));
  await expect.poll(() => running.b).toBe(2);
  expect(await use('c', async () => ({ ...running }))).toEqual({ a: 4, b: 2 });
  finish();
  await Promise.all(jobs);
  expect(running).toEqual({ a: 20, b: 20 });
});
