import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { type Finding, fine, problem, warning } from '../../admin/findings.ts';
import { readClientDocument } from '../../config/dialects/client-file.ts';
import { CLIENT_NAMES, CLIENTS, type ClientName, hostOf } from '../../config/dialects/clients.ts';
import { OWN_ENTRY } from '../../config/dialects/own-entry.ts';
import { readText } from '../../config/document.ts';
import { messageOf } from '../../protocol/fault.ts';
import { isObject, type JsonObject } from '../../protocol/json.ts';

/** An installed entry spells out where Node and Toolyard are, and an upgrade of either can move them. */
export async function clientFindings(): Promise<Finding[]> {
  const host = hostOf(process.env);
  const checks = CLIENT_NAMES.flatMap((name) =>
    CLIENTS[name]
      .userFiles(host)
      .filter((file) => existsSync(file))
      .map((file) => findingsIn(name, file)),
  );
  return (await Promise.all(checks)).flat();
}

async function findingsIn(name: ClientName, file: string): Promise<Finding[]> {
  const check = `client ${name}`;
  try {
    const entry = ownEntryIn(readClientDocument(await readText(file), file).value);
    if (!entry) return [];
    const [command, script] = [entry.command, entry.args].flat();
    const gone = [command, script].find((path) => typeof path === 'string' && isAbsolute(path) && !existsSync(path));
    if (gone) return [problem(check, `${file} starts ${gone}, which is gone.`, `Run: toolyard install ${name}`)];
    return [fine(check, `${file} has Toolyard.`)];
  } catch (error) {
    return [warning(check, messageOf(error))];
  }
}

function ownEntryIn(content: unknown): JsonObject | undefined {
  const tables = isObject(content) ? Object.values(content).filter(isObject) : [];
  return tables.map((table) => table[OWN_ENTRY]).find(isObject);
}
