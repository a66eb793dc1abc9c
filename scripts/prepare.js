// Installs what is missing and builds, so that `npm start`, `npm test` and an install from git work on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});
const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });

const installed = packagesIn('node_modules/.package-lock.json');
const isMissing = ([path, { version, optional }]) => path !== '' && !optional && installed[path]?.version !== version;

// The flags undo what a surrounding `npm install --global` or `--omit=dev` hands down.
if (Object.entries(packagesIn('package-lock.json')).some(isMissing)) {
  run('npm ci --include=dev --global=false --ignore-scripts');
}
run('node scripts/build.js');
