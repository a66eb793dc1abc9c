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
    .option('--server <name>', "only this server's tools")
    .option('--view <name>', 'only this view')
    .option('--kind <kind>', 'call, approval, review, admin or all (default: all but admin)')
    .option('--outcome <outcome>', 'only ok, error, failed, timeout, cancelled, refused, approved, denied or accepted')
    .option('--since <time>', 'only since an age (15m, 2h, 7d) or an ISO 8601 time')
    .option('--until <time>', 'only until such a time')
    .option('--before <id>', 'only rows with a lower id, for the next page', wholeNumber(0))
    .action((flags: DataFlags & InputOf<'audit.list'>) => {
      const { limit, user, tool, server, view, kind, outcome, since, until, before } = flags;
      const filter = { limit, user, tool, server, view, kind, outcome, since, until, before };
      return withAdmin(flags, async (admin) => {
        show(flags, await admin('audit.list', filter), printRows);
      });
    });
}

function printRows(rows: OutputOf<'audit.list'>): void {
  if (rows.length === 0) return print('Nothing matches.');
  printTable(
    ['time (UTC)', 'user', 'client', 'view', 'tool', 'ms', 'outcome'],
    rows.map((row): Cell[] => {
      const text = row.reason ? `${row.outcome} (${row.reason})` : row.outcome;
      const outcome: Cell = { text, style: ['ok', 'approved', 'accepted'].includes(row.outcome) ? 'green' : 'red' };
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
