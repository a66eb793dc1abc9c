import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };

export const VERSION: string = manifest.version;

/** The path of a file that ships in the package, such as `dist/cli.js`. */
export function packageFile(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('toolyard/package.json')), path);
}
