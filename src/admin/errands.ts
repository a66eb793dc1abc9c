import { setTimeout as sleep } from 'node:timers/promises';
import { ownerIn } from '../identity/principal.ts';
import type { Cancellation } from '../protocol/cancellation.ts';
import { Fault, type FaultKind, messageOf } from '../protocol/fault.ts';
import {
  collectErrand,
  ERRAND_POSTED,
  finishErrand,
  postErrand,
  takeErrand,
  withdrawErrand,
} from '../store/errands.ts';
import { runningGateways } from '../store/gateways.ts';
import type { Store } from '../store/store.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { AdminParts } from './operation.ts';

// A command asks the running gateway about its servers through the store that they share. So it needs no key or
// address, and only someone who can already open the store can ask.

interface Errand {
  name: string;
  input: unknown;
  face: string;
}

type Reply = { result: unknown } | { kind: FaultKind; message: string };

const LOOK_MS = 20;
/** A gateway that was killed stays listed for a while. One that has not taken an errand by now is such a one. */
const TAKEN_WITHIN_MS = 2000;
const DONE_WITHIN_MS = 660_000;

/** Has a gateway that serves the workspace perform an operation. Resolves to nothing when none does. */
export async function sendErrand(
  errand: Errand,
  workspace: string,
  store: Store,
): Promise<{ result: unknown } | undefined> {
  const isServed = async (): Promise<boolean> =>
    (await runningGateways(store)).some((gateway) => gateway.workspace === workspace);
  if (!(await isServed())) return undefined;
  const id = await postErrand(store, workspace, errand);
  let isTaken = false;
  for (const start = Date.now(); Date.now() - start < DONE_WITHIN_MS; await sleep(LOOK_MS)) {
    const isGone = isTaken && !(await isServed());
    const reply = await collectErrand<Reply>(store, id);
    if (reply && 'result' in reply) return reply;
    if (reply) throw new Fault(reply.kind, reply.message);
    if (isGone) break;
    if (isTaken || Date.now() - start < TAKEN_WITHIN_MS) continue;
    if (await withdrawErrand(store, id)) return undefined;
    isTaken = true;
  }
  throw new Fault('failed', 'The running gateway did not answer. Its log may say why.');
}

/** Performs the errands of commands as the owner, until `cancellation`. */
export function runErrands(workspace: Workspace, parts: AdminParts, cancellation: Cancellation): void {
  const { store, workspaces } = parts;
  const run = async ({ name, input, face }: Errand): Promise<Reply> => {
    try {
      const { perform } = await import('./perform.ts');
      await workspaces.reviserOf(workspace).catchUp();
      const performer = { principal: ownerIn(workspace.id), face, cancellation };
      return { result: (await perform(name, input, performer, parts)) ?? null };
    } catch (error) {
      return { kind: error instanceof Fault ? error.kind : 'failed', message: messageOf(error) };
    }
  };
  const unsubscribe = store.changes.subscribe(ERRAND_POSTED, async (body) => {
    const errand = body.workspace === workspace.id && (await takeErrand<Errand>(store, String(body.id)));
    if (errand) await finishErrand(store, String(body.id), await run(errand));
  });
  cancellation.onCancel(unsubscribe);
}
