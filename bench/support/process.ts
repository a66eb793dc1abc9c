import { readdirSync, readFileSync } from 'node:fs';

// Linux only.

function read(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

export function residentMiB(pid: number | undefined): number {
  return Number(/VmRSS:\s*(\d+)/.exec(read(`${pid}/status`))?.[1]) / 1024;
}

export function openFiles(pid: number | undefined): number {
  return readdirSync(`/proc/${pid}/fd`).length;
}

/** How many living processes have `text` in their command line, whoever their parent now is. */
export function processesWith(text: string): number {
  return readdirSync('/proc').filter((pid) => /^\d+$/.test(pid) && read(`${pid}/cmdline`).includes(text)).length;
}
