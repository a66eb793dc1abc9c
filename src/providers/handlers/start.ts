import { packageFile } from '../../config/package.ts';
import type { Language } from '../../config/provider.ts';
import type { Code } from '../../config/provider-files.ts';
import { Fault } from '../../protocol/fault.ts';
import type { JsonObject } from '../../protocol/json.ts';
import type { Launch } from '../../upstream/child.ts';
import { ServerFailure } from '../../upstream/failure.ts';
import type { Workshop } from '../setup/workshop.ts';
import { HandlerProcess, type ProcessParts } from './process.ts';

export interface Program {
  code: Code;
  language: Language;
  workshop: Workshop;
  /** The functions that will be called. */
  wanted: string[];
}

/** A function of the code. Only Python's say more than their name. */
export interface FoundFunction {
  name: string;
  /** From `@custom_tool`. */
  tool?: { name: string; description: string | null } | null;
  description?: string | null;
  inputSchema?: JsonObject;
}

export interface Started {
  host: HandlerProcess;
  functions: FoundFunction[];
}

/** Starts a process and runs the code in it once. Rejects with the code's own error when that fails. */
export async function startProgram(program: Program, parts: ProcessParts, signal: AbortSignal): Promise<Started> {
  signal.throwIfAborted();
  let isStarted = false;
  const host = new HandlerProcess(launchOf(program), { ...parts, onClose: (why) => isStarted && parts.onClose(why) });
  const close = (): void => void host.close();
  signal.addEventListener('abort', close);
  try {
    const { code, language, wanted } = program;
    const { failure, functions } = (await host.request('load', { ...code, language, wanted })).value;
    if (failure !== undefined) throw new Fault('invalid', String(failure));
    isStarted = true;
    return { host, functions: functions as unknown as FoundFunction[] };
  } catch (error) {
    await host.close();
    const lacksPython = error instanceof ServerFailure && / was not found in PATH/.test(error.message);
    const { python, env } = program.workshop;
    throw lacksPython
      ? new Fault('failed', `it needs Python 3.9 or later, and ${python} is not in ${env.PATH}`)
      : error;
  } finally {
    signal.removeEventListener('abort', close);
  }
}

function launchOf({ language, workshop: { python, cwd, env } }: Program): Launch {
  return language === 'python'
    ? { command: python, args: ['-u', '-B', '-X', 'utf8', packageFile('python/serve.py')], cwd, env }
    : { command: process.execPath, args: [packageFile('dist/handler-host.entry.js')], cwd, env };
}
