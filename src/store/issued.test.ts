import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../config/settings.ts';
import { attachIssued, findIssued, NO_CONSENT, putIssued, trimIssued } from './issued.ts';
import { Store } from './store.ts';

test('a flood of records pushes out only the oldest that no person has allowed', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'toolyard-issued-'));
  const store = await Store.open(readSettings({}, folder), () => {});
  onTestFinished(() => store.close().then(() => rmSync(folder, { recursive: true })));
  const record = (hash, kind = 'Client') => ({ kind, hash, payload: {}, consent: NO_CONSENT, expires_at: null });
  const flood = ['1', '2', '3', '4', '5'].map((hash) => record(hash));
  const early = [
    record('allowed'),
    record('of another kind', 'Secrets'),
    { ...record('expired', 'Code'), expires_at: 1 },
  ];
  for (const each of early) await putIssued(store, each);
  await attachIssued(store, record('allowed'), 'consent');
  for (const each of flood) await putIssued(store, each).then(() => trimIssued(store, each, 2, Date.now()));
  const left = await Promise.all([...early, ...flood].map((each) => findIssued(store, each)));
  expect(left.flatMap((each) => each?.hash ?? [])).toEqual(['allowed', 'of another kind', '4', '5']);
});
