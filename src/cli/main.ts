import { CommanderError } from 'commander';
import { Fault } from '../protocol/fault.ts';
import { note } from './output.ts';
import { buildProgram } from './program.ts';

const FAILED = 1;
const WRONG_USAGE = 2;

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
  if (error instanceof Fault) {
    note(error.message);
    return error.kind === 'invalid' ? WRONG_USAGE : FAILED;
  }
  note(error instanceof Error ? (error.stack ?? error.message) : String(error));
  return FAILED;
}

// A reader that has seen enough, such as `head`, is no failure.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

// A command may wait on timers alone, none of which keeps a library's host alive.
setInterval(() => {}, 2 ** 30);

// Not awaited at the top level: chunks that load later import from this one, and would wait for it.
void buildProgram()
  .parseAsync()
  .catch((error) => {
    process.exitCode = exitCodeOf(error);
  })
  .finally(() => process.stderr.write('', () => process.stdout.write('', () => process.exit())));
