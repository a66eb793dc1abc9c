import { defineConfig } from 'vitest/config';
import { findProgram } from './test/support/programs.ts';
import { unrunnableSuites } from './test/support/suites.ts';

/** The suites that exercise the store, which run on both engines. */
const STORE_SUITES = [
  'test/context/late-approval.test.ts',
  'test/providers/folder.test.ts',
  'test/onboard/oauth.test.ts',
  'test/admin/api.test.ts',
  'test/admin/chat.test.ts',
  'test/identity/oauth.test.ts',
  'test/identity/provider.test.ts',
  'test/context/bounded-output.test.ts',
  'test/governance/approval.test.ts',
  'test/governance/review.test.ts',
  'test/protocol/resources.test.ts',
  'test/production/audit-blocks.test.ts',
  'test/core/views.test.ts',
  'test/core/safety.test.ts',
];

const exclude = unrunnableSuites();
const onSqlite = { name: 'sqlite', include: ['src/**/*.test.ts', 'test/**/*.test.ts'], exclude };
const onPostgres = { name: 'postgres', include: STORE_SUITES, exclude, globalSetup: 'test/support/postgres-setup.ts' };
const projects = findProgram('initdb') ? [onSqlite, onPostgres] : [onSqlite];

export default defineConfig({
  test: {
    projects: projects.map((test) => ({ extends: true, test })),
    setupFiles: ['test/support/setup.ts'],
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
  },
});
