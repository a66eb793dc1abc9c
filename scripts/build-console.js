// Builds the console into `dist/console/`, unless that was built from the same sources.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMP = 'dist/console/.sources';

/** The files of the gateway that the console bundles. Of all others it takes only types. */
const SHARED = ['src/config/patterns.ts', 'src/safety/levels.ts'];

export async function buildConsole() {
  const own = readdirSync('console', { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.tsbuildinfo'))
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash('sha256');
  for (const file of [...own.sort(), ...SHARED, 'package-lock.json']) {
    hash.update(file).update(readFileSync(file));
  }
  const sources = hash.digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources) return;

  // Vite takes any other value, such as a test runner's, as a wish for React's development build.
  process.env.NODE_ENV = 'production';
  const [{ build }, { default: tailwind }] = await Promise.all([import('vite'), import('@tailwindcss/vite')]);
  await build({
    root: 'console',
    // Relative addresses work under any prefix.
    base: './',
    configFile: false,
    logLevel: 'warn',
    plugins: [tailwind()],
    build: {
      outDir: '../dist/console',
      emptyOutDir: true,
      license: { fileName: 'NOTICES.md' },
      target: ['chrome123', 'firefox135', 'safari18.4'],
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      chunkSizeWarningLimit: 800,
      // Libraries mark themselves "use client", which means nothing without server components.
      rolldownOptions: { checks: { moduleLevelDirective: false, pluginTimings: false } },
    },
  });
  writeFileSync(STAMP, sources);
}
