import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { SOURCE_NAMES } from '../../src/config/dialects/products.ts';
import { Running, Yard } from '../support/yard.ts';

// Each folder holds a home and a project as that program's user has them. `vitest -u` writes `expected.txt` anew.
test.for(SOURCE_NAMES)('the files of %s are found and imported', async (name, { expect, onTestFinished }) => {
  const yard = new Yard();
  onTestFinished(() => yard.close());
  const golden = join(import.meta.dirname, 'golden', name);
  cpSync(golden, yard.dir, { recursive: true });
  const [home, project] = [join(yard.dir, 'home'), join(yard.dir, 'project')];
  mkdirSync(project, { recursive: true });
  const run = async (...args: string[]) => {
    const running = new Running(args, { ...yard.env, HOME: home }, project);
    expect(await running.exited, running.stderr).toBe(0);
    return running.stdout;
  };

  const said = await run('import', '--from', name, '--apply');
  const again = JSON.parse(await run('import', '--from', name, '--json'));
  const transcript = `${said}\n${await run('export')}`.replaceAll(yard.dir, '');

  await expect(transcript).toMatchFileSnapshot(join(golden, 'expected.txt'));
  expect(transcript).not.toMatch(/canary|masked/);
  expect(again).toMatchObject({ changed: false, diff: '', secrets: [] });
  for (const file of readdirSync(yard.stateDir).filter((each) => each.startsWith('toolyard.db'))) {
    expect(readFileSync(join(yard.stateDir, file), 'latin1')).not.toContain('canary');
  }
});
