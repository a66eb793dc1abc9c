import type { Command } from 'commander';
import type { OutputOf } from '../../admin/registry.ts';
import { Fault } from '../../protocol/fault.ts';
import type { Tool } from '../../protocol/mcp.ts';
import { LEVEL_NAMES, RISK_KEY, type RiskLevel } from '../../safety/levels.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand, waitingForServers } from '../options.ts';
import { type Cell, print, printTable, show } from '../output.ts';

type Flags = DataFlags & { view: string; wait: number; why?: boolean; keptOut?: boolean };
type KeptOut = OutputOf<'tools.withheld'>;

export function toolsCommand(): Command {
  return waitingForServers(dataCommand('tools', "List a view's tools and their risk, as its clients see them"))
    .option('--view <name>', 'the view to list', 'default')
    .option('--why', "show the reasons for each tool's risk in place of its description")
    .option('--kept-out', 'list only the tools that the view keeps out, and why')
    .action((flags: Flags) =>
      withAdmin(flags, async (admin) => {
        const input = { view: flags.view, wait_seconds: flags.wait };
        if (flags.keptOut) return show(flags, await admin('tools.withheld', input), printKeptOut);
        show(flags, await admin('tools.list', input), (tools) => printTools(tools, flags));
        const keptOut = flags.json ? [] : await admin('tools.withheld', { view: flags.view }).catch(noneUnlessAdmin);
        if (keptOut.length === 0) return;
        print();
        printKeptOut(keptOut);
      }),
    );
}

function noneUnlessAdmin(error: unknown): KeptOut {
  if (error instanceof Fault && error.kind === 'forbidden') return [];
  throw error;
}

function printTools(tools: Tool[], { why }: Flags): void {
  if (tools.length === 0) return print('This view has no tools. To see why, run: toolyard status');
  printTable(
    ['tool', 'risk', why ? 'reasons' : 'description'],
    tools.map(({ name, description = '', _meta }) => {
      const risk = _meta?.[RISK_KEY] as { level: RiskLevel; reasons: string[] } | undefined;
      const remark = why ? risk?.reasons.join(', ') : description.trim().split(/\r?\n/)[0];
      return [name, risk && riskCell(risk.level), remark];
    }),
  );
}

function printKeptOut(tools: KeptOut): void {
  if (tools.length === 0) return print('This view keeps none of its chosen tools out.');
  printTable(
    ['kept out', 'because'],
    tools.map(({ name, reason, isHeld }) => [name, isHeld ? `held: ${reason}` : reason]),
  );
}

function riskCell(level: RiskLevel): Cell {
  return { text: `${level} ${LEVEL_NAMES[level]}`, style: level > 'L3' ? 'red' : level > 'L2' ? 'yellow' : 'green' };
}
