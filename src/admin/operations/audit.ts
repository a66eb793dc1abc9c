import * as z from 'zod';
import { OUTCOMES, readAudit } from '../../store/audit.ts';
import { operation } from '../operation.ts';
import { moment } from '../time.ts';

export const auditOperations = {
  'audit.list': operation({
    summary: 'Reads the audit log, newest first.',
    right: 'admin',
    readOnly: true,
    forModels: true,
    input: z.strictObject({
      limit: z.int().positive().default(50),
      user: z.string().optional(),
      tool: z.string().optional(),
      outcome: z.enum(OUTCOMES).optional(),
      since: moment.optional(),
    }),
    async run(filter, { store, workspace }) {
      const rows = await readAudit(store, { ...filter, workspace: workspace.id });
      return rows.map(({ workspace: _own, ...row }) => ({ ...row, time: new Date(row.time).toISOString() }));
    },
  }),
};
