import type { Command } from 'commander';
import type { InputOf, OutputOf } from '../../admin/registry.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand, wholeNumber } from '../options.ts';
import { type Cell, print, printTable, show } from '../output.ts';

export function auditCommand(): Command {
  return dataCommand('audit', 'Read the audit log, newest first')
    .option('--limit <count>', 'how many rows', wholeNumber(1), 50)
    .option('--user <name>', "only this user's calls")
    .option('--tool <name>', 'only calls to this exposed name')
    .option('--outcome <outcome>', 'only ok, error, failed, timeout, cancelled or refused')
    .option('--since <time>', 'only since an age (15m, 2h, 7d) or an ISO 8601 time')
    .action((flags: DataFlags & InputOf<'audit.list'>) => {
      const { limit, user, tool, outcome, since } = flags;
      return withAdmin(flags, async (admin) => {
        show(flags, await admin('audit.list', { limit, user, tool, outcome, since }), printRows);
      });
    });
}

function printRows(rows: OutputOf<'audit.list'>): void {
  if (rows.length === 0) return print('No calls match.');
  printTable(
    ['time (UTC)', 'user', 'client', 'view', 'tool', 'ms', 'outcome'],
    rows.map((row): Cell[] => {
      const text = row.reason ? `${row.outcome} (${row.reason})` : row.outcome;
      const outcome: Cell = { text, style: row.outcome === 'ok' ? 'green' : 'red' };
      return [
        row.time.slice(0, 19).replace('T', ' '),
        row.user,
        row.client,
        row.view,
        row.tool,
        row.duration_ms,
        outcome,
      ];
    }),
  );
}
