// Installs the system programs that tests need where it can, and otherwise says what will be left out.
import { spawnSync } from 'node:child_process';
import { findProgram } from '../test/support/programs.ts';
import { missingPrograms, unrunnableSuites } from '../test/support/suites.ts';

const installLine = (): string => {
  const packages = missingPrograms().map(({ debian }) => debian);
  return `apt-get update && apt-get install -y --no-install-recommends ${packages.join(' ')}`;
};

if (missingPrograms().length > 0 && findProgram('apt-get')) {
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive'];
  const [command, ...args] = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'sh', '-c', installLine()];
  spawnSync(command, args, { stdio: 'inherit' });
}

if (missingPrograms().length > 0) {
  console.error(`Some tests need programs that are missing. To install them: sudo sh -c '${installLine()}'`);
  if (process.env.CI === 'true') process.exit(1);
  const secondEngine = findProgram('initdb') ? [] : ["the store's suites on PostgreSQL"];
  console.error(`Skipped: ${[...unrunnableSuites(), ...secondEngine].join(', ')}`);
}
