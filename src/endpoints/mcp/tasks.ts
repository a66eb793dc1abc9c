import { textIn } from '../../pipeline/library.ts';
import { Cancelled } from '../../protocol/cancellation.ts';
import { ErrorCode, RpcError } from '../../protocol/errors.ts';
import { hasExtension, TASKS } from '../../protocol/extensions.ts';
import type { JsonObject } from '../../protocol/json.ts';
import { Payload } from '../../protocol/payload.ts';
import { type Conversation, inputResponsesOf } from './conversation.ts';
import { asRpcError } from './errors.ts';
import type { Exchange, Method, Site } from './exchange.ts';
import { ticketsByWorkspace } from './tickets.ts';

interface Task {
  conversation: Conversation;
  createdAt: string;
  ttlMs: number;
}

const LONGEST_TTL_MS = 24 * 60 * 60 * 1000;

const tasks = ticketsByWorkspace<Task>();

/** Answers a call with a task. Its id is Toolyard's own, and good only for this principal and view. */
export function handOut(site: Site, conversation: Conversation): Payload {
  const { max_parked_calls: most, max_call_seconds } = site.workspace.limits;
  // A server may lengthen its task's life later, so ours is never shorter than that of a call.
  const asked = Math.max(conversation.task?.ttlMs ?? LONGEST_TTL_MS, max_call_seconds * 1000);
  const task = { conversation, createdAt: new Date().toISOString(), ttlMs: Math.ceil(Math.min(asked, LONGEST_TTL_MS)) };
  const onLapse = (): void => conversation.cancellation.cancel('The task expired');
  const taskId = tasks(site).issue(site, task, { seconds: task.ttlMs / 1000, most, onLapse });
  return Payload.of({ resultType: 'task', ...describe(taskId, task), status: 'working' });
}

function describe(taskId: string, { conversation, createdAt, ttlMs }: Task): JsonObject {
  const { statusMessage, pollIntervalMs } = conversation.task ?? {};
  const changedAt = new Date(conversation.changedAt).toISOString();
  const lastUpdatedAt = changedAt > createdAt ? changedAt : createdAt;
  return {
    taskId,
    createdAt,
    lastUpdatedAt,
    ttlMs,
    pollIntervalMs,
    statusMessage: conversation.ending ? undefined : statusMessage,
  };
}

function stateOf(conversation: Conversation, site: Site): JsonObject {
  const { ending } = conversation;
  if (ending instanceof Payload) return { status: 'completed', result: { ...ending.value, resultType: 'complete' } };
  if (ending instanceof Cancelled || conversation.cancellation.reason) return { status: 'cancelled' };
  if (ending) return { status: 'failed', error: asRpcError(ending, site, 'modern').toJSON() };
  const inputRequests = conversation.inputRequests();
  return Object.keys(inputRequests).length > 0 ? { status: 'input_required', inputRequests } : { status: 'working' };
}

function onTask(act: (task: Task, taskId: string, exchange: Exchange) => JsonObject | undefined): Method {
  return (exchange) => {
    const { site, request, caller } = exchange;
    if (!hasExtension(caller.client.capabilities, TASKS)) {
      const data = { requiredCapabilities: { extensions: { [TASKS]: {} } } };
      throw new RpcError(ErrorCode.missingCapability, `${request.method} needs the extension ${TASKS}`, { data });
    }
    const taskId = textIn(request.params, 'taskId', request.method);
    const task = tasks(site).find(site, taskId);
    if (!task) throw new RpcError(ErrorCode.invalidParams, 'Unknown task: it has expired, or never was');
    return Payload.of(act(task, taskId, exchange) ?? {});
  };
}

export const TASK_METHODS: [string, Method][] = [
  [
    'tasks/get',
    onTask((task, taskId, { site }) => ({ ...describe(taskId, task), ...stateOf(task.conversation, site) })),
  ],
  [
    'tasks/update',
    onTask(({ conversation }, _id, { request }) => void conversation.answer(inputResponsesOf(request.params))),
  ],
  ['tasks/cancel', onTask(({ conversation }) => void (conversation.ending ?? conversation.cancellation.cancel()))],
];
