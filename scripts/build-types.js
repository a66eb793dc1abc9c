// Writes the declarations of the package's entry, and of the files that it re-exports, into `dist/types/`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isolatedDeclarationSync } from 'rolldown/experimental';

export function buildTypes(file = 'library.ts') {
  const { code, errors } = isolatedDeclarationSync(file, readFileSync(join('src', file), 'utf8'));
  if (errors.length > 0) throw new Error(`src/${file}: ${errors.map(({ message }) => message).join('\n')}`);
  const target = join('dist/types', file.replace(/\.ts$/, '.d.ts'));
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, code.replace(/(from "\.[^"]+)\.ts"/g, '$1.js"'));
  for (const [, path] of code.matchAll(/from "(\.[^"]+)"/g)) buildTypes(join(dirname(file), path));
}
