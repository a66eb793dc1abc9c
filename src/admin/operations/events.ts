import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { Principal } from '../../identity/principal.ts';
import { Fault } from '../../protocol/fault.ts';
import type { JsonObject } from '../../protocol/json.ts';
import { auditSince } from '../../store/audit-news.ts';
import { ERRAND_ANSWERED, ERRAND_POSTED } from '../../store/errands.ts';
import { REVISION_STORED } from '../../store/revisions.ts';
import type { Server } from '../../upstream/server.ts';
import { jsonObject } from '../inputs.ts';
import { type OperationContext, operation } from '../operation.ts';
import { answerQuestion } from '../questions.ts';

/** Says what to read again. `type` is `ready`, `revision`, `server`, `catalog`, `audit` or a topic of the store. */
export type ChangeEvent = JsonObject & { type: string };

const AUDIT_POLL_MS = 1000;

/** A revision is announced once it is served, not when it is stored. Errands are between processes. */
const UNTOLD_TOPICS = [REVISION_STORED, ERRAND_POSTED, ERRAND_ANSWERED];

/** A change to a workspace is for its admins and the user whom it names. Any other change is for operators. */
function concerns({ workspace, user }: JsonObject, principal: Principal): boolean {
  if (workspace === undefined) return principal.rights.includes('operator') || user === principal.user;
  return workspace === principal.workspace && (principal.rights.includes('admin') || user === principal.user);
}

/** The log is polled, so that a call pays nothing for being watched. */
async function watchAudit({ store, workspace, emit, cancellation }: OperationContext<ChangeEvent>): Promise<void> {
  let { newest } = await auditSince(store, workspace.id, undefined);
  while (!cancellation.reason) {
    await sleep(AUDIT_POLL_MS, undefined, { signal: cancellation.signal });
    const news = await auditSince(store, workspace.id, newest);
    newest = news.newest;
    if (news.hasRows) emit({ type: 'audit' });
  }
}

function watchWorkspace({ workspace, principal, emit }: OperationContext<ChangeEvent>): () => void {
  const isAdmin = principal.rights.includes('admin');
  const onRevision = (): void => emit({ type: 'revision', revision: workspace.revision });
  const onCatalog = ({ name }: Server): void => emit({ type: 'catalog', server: isAdmin ? name : undefined });
  const onServer = ({ name, state }: Server): void => void (isAdmin && emit({ type: 'server', server: name, state }));
  workspace.events.on('revision', onRevision).on('catalog', onCatalog).on('server', onServer);
  return () => workspace.events.off('revision', onRevision).off('catalog', onCatalog).off('server', onServer);
}

export const eventOperations = {
  'events.watch': operation({
    summary: 'Streams what changes, until the caller stops it.',
    right: 'use',
    readOnly: true,
    forModels: false,
    input: z.strictObject({}),
    async run(_input, context: OperationContext<ChangeEvent>) {
      const { store, workspace, principal, emit, cancellation } = context;
      if (!context.ask) throw new Fault('invalid', 'This is a stream. Ask for it with "Accept: text/event-stream".');
      cancellation.onCancel(watchWorkspace(context));
      cancellation.onCancel(
        store.changes.subscribeToAll((topic, body) => {
          if (!UNTOLD_TOPICS.includes(topic) && concerns(body, principal)) emit({ ...body, type: topic });
        }),
      );
      emit({ type: 'ready', revision: workspace.revision });
      await cancellation.race(principal.rights.includes('admin') ? watchAudit(context) : new Promise(() => {}));
      return {};
    },
  }),

  'questions.answer': operation({
    summary: 'Answers a question that one of your own streaming operations asked.',
    right: 'use',
    readOnly: false,
    forModels: false,
    input: z.strictObject({
      id: z.string().describe('From the `question` event.'),
      answer: jsonObject.describe('The MCP result, such as `{"action": "accept", "content": {}}`.'),
    }),
    async run({ id, answer }, { store, principal }) {
      await answerQuestion(store, id, principal, answer);
      return {};
    },
  }),
};
