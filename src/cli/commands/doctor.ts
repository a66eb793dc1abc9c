import type { Command } from 'commander';
import { type Finding, problem } from '../../admin/findings.ts';
import { Fault, messageOf } from '../../protocol/fault.ts';
import { printable, printableLines } from '../../safety/printable.ts';
import { withAdmin, withGateway } from '../open.ts';
import { type DataFlags, dataCommand, waitingForServers } from '../options.ts';
import { plural, print, show, styled } from '../output.ts';

type Flags = DataFlags & { wait: number };

const COLOURS = { ok: 'green', warning: 'yellow', problem: 'red' } as const;
const INDENT = ' '.repeat(9);

export function doctorCommand(): Command {
  const summary = 'Say what is wrong and how to mend it. Exits with 1 when there is a problem';
  return waitingForServers(dataCommand('doctor', summary)).action(async (flags: Flags) => {
    const findings = await examine(flags);
    const ok = findings.every(({ level }) => level !== 'problem');
    show(flags, { ok, findings }, () => printFindings(findings));
    if (!ok) process.exitCode = 1;
  });
}

/** Whatever keeps the gateway from opening is a finding too. */
async function examine(flags: Flags): Promise<Finding[]> {
  const input = { wait_seconds: flags.wait };
  if (flags.url !== undefined) return withAdmin(flags, (admin) => admin('doctor.run', input));
  const findings: Finding[] = [];
  try {
    const { readSettings } = await import('../../config/settings.ts');
    const { hostFindings, storeFindings } = await import('../../admin/host-checks.ts');
    findings.push(...hostFindings(readSettings(process.env, flags.stateDir)));
    await withGateway({ ...flags, tellsOfServers: true }, async (gateway) => {
      findings.push(...(await storeFindings(gateway.shared.store, gateway.shared.settings)));
      findings.push(...(await gateway.admin('cli')('doctor.run', input)));
    });
  } catch (error) {
    const fix = error instanceof Fault ? undefined : 'If the store is damaged, restore a backup into an empty folder.';
    findings.push(problem('start', messageOf(error), fix));
  }
  return [...findings, ...(await (await import('../install/check.ts')).clientFindings())];
}

function printFindings(findings: Finding[]): void {
  for (const { level, check, message, fix } of findings) {
    const text = printableLines([message, ...(fix ? [fix] : [])].join('\n')).replaceAll('\n', `\n${INDENT}`);
    const mark = styled(COLOURS[level], level.padEnd(INDENT.length));
    process.stdout.write(`${mark}${styled('bold', printable(check))}: ${text}\n`);
  }
  const count = (level: Finding['level']): string =>
    plural(findings.filter((each) => each.level === level).length, level);
  print(`\n${count('problem')}, ${count('warning')}.`);
}
