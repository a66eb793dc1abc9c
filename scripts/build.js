// Bundles the source into `dist/`. Only `dependencies` stay outside: one bundle loads far faster than many files.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };

/** A file named `*.entry.ts` runs in a process or thread of its own, so it becomes `dist/*.entry.js`. */
const ownProcesses = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.entry.ts'))
  .map((file) => [basename(file, '.ts'), join('src', file)]);

await build({
  input: { cli: 'src/cli/main.ts', gateway: 'src/gateway.ts', ...Object.fromEntries(ownProcesses) },
  platform: 'node',
  external: Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
  resolve: { mainFields: ['module', 'main'] },
  transform: { target: 'node20.19' },
  output: { dir: 'dist', cleanDir: true, comments: { jsdoc: false } },
});
