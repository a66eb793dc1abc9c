// Bundles the source into `dist/`. Only `dependencies` stay outside: one bundle loads far faster than many files.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { build } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };
import { buildConsole } from './build-console.js';
import { buildTypes } from './build-types.js';
import { noticesFor } from './notices.js';

/** A file named `*.entry.ts` runs in a process or thread of its own, so it becomes `dist/*.entry.js`. */
const ownProcesses = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.entry.ts'))
  .map((file) => [basename(file, '.ts'), join('src', file)]);

// The console stays, since it is built only when it has changed.
mkdirSync('dist', { recursive: true });
for (const file of readdirSync('dist')) if (file !== 'console') rmSync(join('dist', file), { recursive: true });

/** Returns the modules that went in. */
async function bundle(input, groups = []) {
  const { output } = await build({
    input,
    platform: 'node',
    external: Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
    resolve: { mainFields: ['module', 'main'] },
    transform: { target: 'node26' },
    output: { dir: 'dist', comments: { jsdoc: false }, codeSplitting: { groups } },
  });
  return output.flatMap((chunk) => chunk.moduleIds ?? []);
}

// Each of these becomes one file, with all that it imports and no earlier one has. Every file costs half a millisecond.
const STAGES = { program: 'cli/program.ts', config: 'config/load.ts', core: 'gateway.ts', admin: 'admin/perform.ts' };
const groups = Object.entries(STAGES).map(([name, file]) => ({ name, test: (id) => id === resolve('src', file) }));

const modules = [
  ...(await bundle({ cli: 'src/cli/main.ts', library: 'src/library.ts' }, groups)),
  ...(await bundle(Object.fromEntries(ownProcesses))),
];
writeFileSync('dist/NOTICES.txt', noticesFor(modules));
buildTypes();
await buildConsole();
