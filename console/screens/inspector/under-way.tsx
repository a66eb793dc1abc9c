import type { ReactNode } from 'react';
import type { QuestionEvent } from '../../../src/admin/questions.ts';
import { useRead } from '../../api/hooks.ts';
import { useMe, useRight } from '../../api/me.ts';
import type { Fields } from '../../lib/json.ts';
import { Progress } from '../../ui/states.tsx';
import { ApprovalCard } from '../inbox/approval-card.tsx';
import { Question } from './question.tsx';

/** The clients that the gateway records calls from this console under. */
const OWN_CLIENTS = ['console', 'chat'];

/** A call that has not ended: its progress, and whatever it waits for a person to answer. */
export function UnderWay({ events }: { events: readonly { type: string }[] }): ReactNode {
  const { user } = useMe();
  const pending = useRead('approvals.list', {}, { enabled: useRight('admin') }).data ?? [];
  const questions = events.filter((event): event is QuestionEvent => event.type === 'question');
  const { progress, total, message }: Fields = events.findLast(({ type }) => type === 'progress') ?? {};
  const waiting = pending.filter((approval) => approval.user === user && OWN_CLIENTS.includes(approval.client));
  return (
    <>
      {questions.map((question) => (
        <Question key={question.id} question={question} />
      ))}
      {questions.length === 0 && waiting.map((approval) => <ApprovalCard key={approval.id} approval={approval} />)}
      <Progress>{typeof message === 'string' ? message : 'Running…'}</Progress>
      {typeof progress === 'number' && typeof total === 'number' && (
        <progress aria-label="Progress" className="w-full" value={progress} max={total} />
      )}
    </>
  );
}
