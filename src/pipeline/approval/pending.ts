import type { AwaitedApproval, Caller } from '../../upstream/caller.ts';
import { Refusal } from '../stage.ts';

/** What a caller is told when nobody has answered in time. `note` says what a repeat does. */
export function stillPending(caller: Caller, awaited: AwaitedApproval[], note = ''): Refusal {
  caller.onPending?.();
  const requests = awaited.map(
    ({ tool, id }) =>
      `${tool} needs a person's approval, and has not run. Ask the user to approve request ${id} in Toolyard's console, ` +
      `or with: toolyard approvals approve ${id}\n`,
  );
  const repeat = 'Once they have, repeat the same call with exactly the same arguments.';
  return new Refusal('approval_pending', requests.join('') + repeat + note);
}

/** In place of that, when a repeat would run the earlier steps again. */
export function cannotResume(tool: string, cause: string): Refusal {
  return new Refusal(
    'approval_interrupted',
    `${tool} stopped at a step that needs a person's approval, and cannot go on from there: ${cause}. ` +
      'That step did not run, but what came before it did. A new call starts from the beginning, so make one only if the user agrees.',
  );
}
