import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

const PACKAGE = dirname(fileURLToPath(import.meta.resolve('@modelcontextprotocol/conformance/package.json')));

export type Leg = 'server' | 'client';

interface Check {
  status: string;
  name: string;
  errorMessage?: string;
}

/** How one run went: each scenario that the revision requires, with why it failed, if it did. */
export type Verdicts = Map<string, string | undefined>;

/** Runs the official suite, and scores it as it does itself: no failed check, and at least one that passed. */
export async function runSuite(leg: Leg, revision: string, args: string[], unscored: string[] = []): Promise<Verdicts> {
  const required: string[] = parse(await readFile(join(PACKAGE, `requirements/${revision}.yaml`), 'utf8'))[leg];
  const folder = await mkdtemp(join(tmpdir(), 'toolyard-conformance-'));
  try {
    const command = [join(PACKAGE, 'dist/index.js'), leg, '--requirements', revision, '--output-dir', folder, ...args];
    // It exits with 1 over any miss. The files say which.
    await new Promise((done) => execFile(process.execPath, command, { maxBuffer: 2 ** 28 }, done));
    const files = (await readdir(folder, { recursive: true })).filter((file) => file.endsWith('checks.json'));
    const verdicts: Verdicts = new Map([...required, ...unscored].map((scenario) => [scenario, 'it did not run']));
    for (const file of files) {
      const scenario = file.replaceAll('\\', '/').replace(/-\d{4}-\d\d-\d\dT[\d-]+Z\/checks\.json$/, '');
      const name = leg === 'server' ? scenario.replace(/^server-/, '') : scenario;
      if (verdicts.has(name)) verdicts.set(name, faultIn(JSON.parse(await readFile(join(folder, file), 'utf8')), leg));
    }
    return verdicts;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** For a client, the suite counts a warning as a failure. */
function faultIn(checks: Check[], leg: Leg): string | undefined {
  const failed = checks.filter(({ status }) => status === 'FAILURE' || (status === 'WARNING' && leg === 'client'));
  if (failed.length > 0) return failed.map(({ name, errorMessage }) => `${name}: ${errorMessage}`).join('; ');
  return checks.some(({ status }) => status === 'SUCCESS') ? undefined : 'no check passed';
}

/** Prints a run's line, and its misses. False when one is not excused, or an excuse is no longer needed. */
export function report(title: string, verdicts: Verdicts, excused: Record<string, string> = {}): boolean {
  const misses = [...verdicts].filter(([, fault]) => fault !== undefined);
  console.log(`${title}: ${verdicts.size - misses.length}/${verdicts.size}`);
  for (const [scenario, fault] of misses) {
    console.log(
      excused[scenario] ? `  impossible ${scenario}: ${excused[scenario]}` : `  MISSED ${scenario}: ${fault}`,
    );
  }
  const needless = Object.keys(excused).filter((scenario) => verdicts.get(scenario) === undefined);
  for (const scenario of needless) console.log(`  ${scenario} passes, and should no longer be excused`);
  return needless.length === 0 && misses.every(([scenario]) => excused[scenario]);
}
