import { LineSplitter } from '../../protocol/lines.ts';
import { Child, type Launch } from '../../upstream/child.ts';

const LONGEST_LINE = 64 * 1024;

export interface Ended {
  /** Null when it was ended by a signal, or never ran. */
  code: number | null;
  /** Such as `exited with code 3`. */
  how: string;
}

/** Runs a program without input, and ends it, with all that it started, when `signal` aborts. */
export async function runToEnd(
  launch: Launch,
  signal: AbortSignal,
  onLine: (text: string, stream: 'stdout' | 'stderr') => void,
): Promise<Ended> {
  signal.throwIfAborted();
  const child = new Child(launch);
  const stop = (): void => void child.stop();
  signal.addEventListener('abort', stop);
  child.process.stdin.end();
  const splitters = (['stdout', 'stderr'] as const).map((stream) => {
    const lines = new LineSplitter(LONGEST_LINE, {
      line: (bytes) => onLine(bytes.toString(), stream),
      overflow: () => onLine('(a line too long to show)', stream),
    });
    child.process[stream].on('data', (chunk: Buffer) => lines.push(chunk));
    return lines;
  });
  const how = await child.ended;
  signal.removeEventListener('abort', stop);
  await child.stop();
  for (const lines of splitters) lines.flush();
  return { how, code: child.process.pid === undefined ? null : child.process.exitCode };
}
