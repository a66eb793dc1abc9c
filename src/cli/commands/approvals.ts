import { Command } from 'commander';
import type { OutputOf } from '../../admin/registry.ts';
import { describeRequest } from '../../pipeline/approval/form.ts';
import { printable } from '../../safety/printable.ts';
import { withAdmin } from '../open.ts';
import { type DataFlags, dataCommand } from '../options.ts';
import { print, show, styled } from '../output.ts';

export function approvalsCommand(): Command {
  const list = dataCommand('list', 'Show the calls that wait for a person').action((flags: DataFlags) =>
    withAdmin(flags, async (admin) => show(flags, await admin('approvals.list', {}), printApprovals)),
  );
  return new Command('approvals')
    .description('Approve or deny calls that wait for a person')
    .addCommand(list)
    .addCommand(approveCommand())
    .addCommand(denyCommand());
}

export const approveCommand = (): Command => deciding('approve', 'Let one waiting call run, once');
export const denyCommand = (): Command => deciding('deny', 'Refuse one waiting call');

function deciding(verb: 'approve' | 'deny', summary: string): Command {
  return dataCommand(verb, summary)
    .argument('<id>', 'from `approvals list`')
    .action((id: string, flags: DataFlags) =>
      withAdmin(flags, async (admin) => {
        show(flags, await admin(`approvals.${verb}`, { id }), (approval) => {
          print(`${approval.state === 'approved' ? 'Approved' : 'Denied'}:\n${describeRequest(approval)}`);
        });
      }),
    );
}

function printApprovals(approvals: OutputOf<'approvals.list'>): void {
  if (approvals.length === 0) return print('No calls wait for approval.');
  for (const approval of approvals) {
    const { id, user, client, view, expires_at } = approval;
    const minutes = Math.ceil((Date.parse(expires_at) - Date.now()) / 60_000);
    const about = printable(`${user} in ${client}, view ${view}, ${minutes} min left`);
    process.stdout.write(`${styled('bold', printable(id))}  ${about}\n`);
    print(`${describeRequest(approval).replace(/^/gm, '  ')}\n`);
  }
  print('To answer: toolyard approvals approve ID, or toolyard approvals deny ID');
}
