import * as z from 'zod';
import { Fault } from '../../protocol/fault.ts';
import { type Approval, type Decision, decideApproval, readPending } from '../../store/approvals.ts';
import { recordEvent } from '../../telemetry/events.ts';
import { operation } from '../operation.ts';

const shown = ({ created_at, expires_at, ...approval }: Approval) => ({
  ...approval,
  created_at: new Date(created_at).toISOString(),
  expires_at: new Date(expires_at).toISOString(),
});

function deciding(state: Decision, summary: string) {
  return operation({
    summary,
    right: 'admin',
    readOnly: false,
    forModels: false,
    recordsItself: true,
    input: z.strictObject({ id: z.string() }),
    async run({ id }, { store, audit, workspace, principal, face }) {
      const decision = { workspace: workspace.id, id, state, lastsMs: workspace.limits.approval_seconds * 1000 };
      const approval = await decideApproval(store, decision, ({ tool, server, view, user }) => {
        const subject = `approval ${id} for ${user}`;
        return recordEvent(audit, principal, { face, server, view, subject, action: tool, outcome: state });
      });
      if (approval) return { ...shown(approval), state };
      throw new Fault(
        'not_found',
        `No call waits under "${id.slice(0, 40)}". It was answered, or has expired. See: toolyard approvals list`,
      );
    },
  });
}

export const approvalOperations = {
  'approvals.list': operation({
    summary: 'Lists the calls that wait for a person, oldest first, with the arguments that will be sent.',
    right: 'admin',
    readOnly: true,
    // The arguments include hidden parameters.
    forModels: false,
    input: z.strictObject({}),
    run: async (_input, { store, workspace }) => (await readPending(store, workspace.id)).map(shown),
  }),
  'approvals.approve': deciding('approved', 'Lets one waiting call run, once.'),
  'approvals.deny': deciding('denied', 'Refuses one waiting call.'),
};
