import { Fault } from '../protocol/fault.ts';
import { printable } from '../safety/printable.ts';

/** Prompts go to standard error, and so stay out of what a program reads. */
const WHERE = { output: process.stderr };

export function hasTerminal(): boolean {
  return process.stdin.isTTY === true && process.stderr.isTTY === true;
}

async function answered<T>(ask: (prompts: typeof import('@clack/prompts')) => Promise<T | symbol>): Promise<T> {
  const prompts = await import('@clack/prompts');
  const answer = await ask(prompts);
  if (prompts.isCancel(answer)) throw new Fault('failed', 'Cancelled.');
  return answer as T;
}

export function confirm(message: string): Promise<boolean> {
  return answered<boolean>((prompts) => prompts.confirm({ message: printable(message), ...WHERE }));
}

export function askText(message: string): Promise<string> {
  return answered<string>((prompts) => prompts.text({ message: printable(message), ...WHERE }));
}

export async function askHidden(message: string): Promise<string> {
  return (
    (await answered<string | undefined>((prompts) => prompts.password({ message: printable(message), ...WHERE }))) ?? ''
  );
}

/** All are chosen to begin with. */
export async function chooseSome<T>(message: string, items: T[], labelOf: (item: T) => string): Promise<T[]> {
  const options = items.map((item, value) => ({ value, label: printable(labelOf(item)) }));
  const initialValues = options.map(({ value }) => value);
  const chosen = await answered<number[]>((prompts) =>
    prompts.multiselect({ message, options, initialValues, required: false, ...WHERE }),
  );
  return items.filter((_item, index) => chosen.includes(index));
}
