import { text as readAll } from 'node:stream/consumers';
import type { Command } from 'commander';
import { Fault, messageOf } from '../../protocol/fault.ts';
import { isObject, type Json, type JsonObject, parseJson } from '../../protocol/json.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand, waitingForServers } from '../options.ts';
import { note, print, printJson, show } from '../output.ts';

export function callCommand(): Command {
  return waitingForServers(dataCommand('call', 'Call a tool. Exits with 1 when its result is an error'))
    .argument('<tool>', 'its exposed name')
    .argument('[json]', 'its arguments as a JSON object, or - to read them from stdin', '{}')
    .option('--view <name>', 'the view to call through', 'default')
    .addHelpText('after', `\nExample:\n  toolyard call everything_get-sum '{"a": 2, "b": 3}'`)
    .action(async (name: string, json: string, flags: DataFlags & { view: string; wait: number }) => {
      const args = argumentsOf(json === '-' ? await readAll(process.stdin) : json);
      await withAdmin(flags, async (admin) => {
        const input = { view: flags.view, name, arguments: args, wait_seconds: flags.wait };
        const result = await admin('tools.call', input, noteProgress());
        show(flags, result, printResult);
        if (result.isError === true) process.exitCode = 1;
      });
    });
}

/** Says what a call waits for, such as an approval, once for each new message. */
function noteProgress(): (event: { type: string; message?: Json }) => void {
  let last: Json | undefined;
  return ({ message }) => {
    if (typeof message === 'string' && message !== last) note(message);
    last = message;
  };
}

function argumentsOf(text: string): JsonObject {
  try {
    const value = parseJson(text);
    if (isObject(value)) return value;
    throw new Error('this is another kind of value');
  } catch (error) {
    throw new Fault(
      'invalid',
      `The arguments must be a JSON object, such as '{"path": "a.txt"}': ${messageOf(error)}.`,
    );
  }
}

function printResult({ content, structuredContent }: JsonObject): void {
  const blocks = Array.isArray(content) ? content : [];
  for (const block of blocks) print(describeBlock(block));
  if (blocks.length === 0 && structuredContent !== undefined) printJson(structuredContent);
}

function describeBlock(block: Json): string {
  if (!isObject(block)) return String(block);
  const body = isObject(block.resource) ? block.resource : block;
  if (typeof body.text === 'string') return body.text;
  return `[${[block.type, body.mimeType, body.uri].filter(Boolean).join(' ')}: --json shows it whole]`;
}
