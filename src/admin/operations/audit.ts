import * as z from 'zod';
import { Fault } from '../../protocol/fault.ts';
import { OUTCOMES } from '../../store/audit.ts';
import { AUDIT_KINDS, kindOf, readAudit, readAuditBuckets } from '../../store/audit-queries.ts';
import { openContent } from '../../telemetry/content.ts';
import { operation } from '../operation.ts';
import { moment } from '../time.ts';

const DAY_MS = 86_400_000;

const filters = {
  user: z.string().optional(),
  tool: z.string().optional().describe("A tool's exposed name, or an operation's."),
  server: z.string().optional(),
  view: z.string().optional(),
  since: moment.optional(),
  until: moment.optional(),
};

export const auditOperations = {
  'audit.list': operation({
    summary: 'Reads the audit log, newest first.',
    right: 'admin',
    readOnly: true,
    forModels: true,
    input: z.strictObject({
      ...filters,
      kind: z
        .enum([...AUDIT_KINDS, 'all'])
        .optional()
        .describe('Default: calls, approvals and reviews.'),
      outcome: z.enum(OUTCOMES).optional(),
      limit: z.int().positive().default(50),
      before: z.int().optional().describe('Only rows with a lower id: the next page.'),
      after: z.int().optional().describe('Only rows with a higher id: what is new.'),
    }),
    async run(filter, { store, workspace }) {
      const rows = await readAudit(store, { ...filter, workspace: workspace.id });
      return rows.map((stored) => {
        const { workspace: _own, content, ...row } = stored;
        const kept = content ? openContent(store, workspace.id, content) : {};
        return { ...row, time: new Date(row.time).toISOString(), kind: kindOf(stored), ...kept };
      });
    },
  }),

  'audit.series': operation({
    summary: 'Counts calls, errors and latency over time. Default: the last 24 hours.',
    right: 'admin',
    readOnly: true,
    forModels: true,
    input: z.strictObject({ ...filters, buckets: z.int().min(1).max(1000).default(60).describe('How many points.') }),
    async run({ buckets, ...filter }, { store, workspace }) {
      const until = filter.until ?? Date.now() + 1;
      const since = filter.since ?? until - DAY_MS;
      if (since >= until) throw new Fault('invalid', '"since" must be earlier than "until".');
      const step = Math.ceil((until - since) / buckets);
      const rows = await readAuditBuckets(store, { ...filter, since, until, workspace: workspace.id }, step);
      const byBucket = new Map(rows.map((row) => [Number(row.bucket), row]));
      const points = Array.from({ length: buckets }, (_, index) => {
        const row = byBucket.get(index);
        return {
          time: new Date(since + index * step).toISOString(),
          calls: Number(row?.calls ?? 0),
          errors: Number(row?.errors ?? 0),
          refused: Number(row?.refused ?? 0),
          mean_ms: row ? Math.round((row.total_ms / row.calls) * 100) / 100 : null,
          max_ms: row?.max_ms ?? null,
        };
      });
      return { step_ms: step, points };
    },
  }),
};
