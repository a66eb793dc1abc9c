import { parse, TomlError } from 'smol-toml';
import type { SourceDocument } from '../document.ts';
import { ConfigError, type Path } from '../problems.ts';

/** Reads TOML. A problem is placed at the header of its table. Throws `ConfigError`. */
export function readToml(text: string, file: string): SourceDocument {
  try {
    const value = parse(text.replace(/^\uFEFF/, ''), { integersAsBigInt: 'asNeeded' });
    const plain = JSON.stringify(value, (_key, item) => (typeof item === 'bigint' ? String(item) : item));
    return {
      value: JSON.parse(plain),
      place: (problem) => ({ ...problem, line: lineOf(text, problem.path), column: 1 }),
    };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The rest of its message quotes the file, which may hold credentials.
    const cause = error.message.split('\n')[0]?.replace(/^Invalid TOML document: /, '');
    const hint = /escape/.test(cause ?? '') ? " Put a Windows path in 'single quotes'." : '';
    const message = `not valid TOML: ${cause}.${hint}`;
    throw new ConfigError(file, [{ path: [], line: error.line, column: error.column, message }]);
  }
}

/** The keys that a line such as `[mcp_servers."my server".env]` names. Nothing for any other line. */
export function tableHeaderOf(line: string): string[] | undefined {
  if (!/^\s*\[/.test(line)) return undefined;
  try {
    const keys: string[] = [];
    for (let table: object = parse(line.trim()); !Array.isArray(table);) {
      const [entry] = Object.entries(table);
      if (!entry) break;
      keys.push(entry[0]);
      table = entry[1];
    }
    return keys;
  } catch {
    return undefined;
  }
}

function lineOf(text: string, [root, name]: Path): number {
  const headers = text.split('\n').map(tableHeaderOf);
  return Math.max(1, headers.findIndex((keys) => keys !== undefined && keys[0] === root && keys[1] === name) + 1);
}
