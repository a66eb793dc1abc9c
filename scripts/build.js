// Bundles the source into `dist/`. Only `dependencies` stay outside: one bundle loads far faster than many files.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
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

const { output } = await build({
  input: { cli: 'src/cli/main.ts', library: 'src/library.ts', ...Object.fromEntries(ownProcesses) },
  platform: 'node',
  external: Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
  resolve: { mainFields: ['module', 'main'] },
  transform: { target: 'node20.19' },
  output: { dir: 'dist', comments: { jsdoc: false } },
});
writeFileSync('dist/NOTICES.txt', noticesFor(output.flatMap((chunk) => chunk.moduleIds ?? [])));
buildTypes();
await buildConsole();
