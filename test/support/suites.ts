import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findProgram } from './programs.ts';

/** The system programs that some suites need: Debian's package, and the support file that starts it. */
const PROGRAMS = [
  { program: 'initdb', debian: 'postgresql', starter: 'test/support/postgres.ts' },
  { program: 'nginx', debian: 'nginx-light', starter: 'test/support/nginx.ts' },
  { program: 'chromium', debian: 'chromium', starter: 'test/support/browser.ts' },
];

export function missingPrograms(): typeof PROGRAMS {
  return PROGRAMS.filter(({ program }) => !findProgram(program));
}

function importsOf(file: string, seen = new Set<string>()): Set<string> {
  for (const [, path = ''] of readFileSync(file, 'utf8').matchAll(/from '(\.[^']+\.ts)'/g)) {
    const imported = join(dirname(file), path);
    if (imported.startsWith('test') && !seen.has(imported)) importsOf(imported, seen.add(imported));
  }
  return seen;
}

/** The test files that cannot run on this machine. */
export function unrunnableSuites(): string[] {
  const starters = missingPrograms().map(({ starter }) => join(starter));
  const files = starters.length > 0 ? readdirSync('test', { recursive: true, encoding: 'utf8' }) : [];
  const suites = files.filter((file) => file.endsWith('.test.ts')).map((file) => join('test', file));
  return suites.filter((suite) => starters.some((starter) => importsOf(suite).has(starter)));
}
