import { hash } from 'node:crypto';
import { Cancellation } from '../../protocol/cancellation.ts';
import { canonicalJson } from '../../protocol/json.ts';
import type { Question } from '../../protocol/mcp.ts';
import { inspect } from '../../safety/inspect.ts';
import type { Masker } from '../../safety/mask.ts';
import {
  APPROVAL_CHANGED,
  type Approval,
  type ApprovalKey,
  type ApprovalRequest,
  countPending,
  type Decision,
  fileApproval,
  findApproval,
  takeDecision,
} from '../../store/approvals.ts';
import type { Audit } from '../../telemetry/audit.ts';
import { recordEvent } from '../../telemetry/events.ts';
import type { Log } from '../../telemetry/log.ts';
import { askCaller, canAsk } from '../../upstream/caller.ts';
import type { Call } from '../../views/route.ts';
import { Refusal } from '../stage.ts';
import { approvalForm, isYes } from './form.ts';
import { Pauses, type PausesParts } from './pauses.ts';
import { stillPending } from './pending.ts';

const PROGRESS_MS = 5000;
const MOST_PENDING = 100;
/** A server's own progress follows, and must be higher. */
const PROGRESS_STEP = 2 ** -20;

export interface ApprovalsParts extends PausesParts {
  audit: Audit;
  log: Log;
  masker: Masker;
  /** A digest of the server's command or URL. */
  identityOf(server: string): string | undefined;
  /** A request has begun to wait in the store. */
  onFiled(approval: Approval): void;
}

/** Gets a person's word on calls: in their client where it can ask, and otherwise through the store. */
export class Approvals {
  readonly pauses: Pauses;
  readonly #parts: ApprovalsParts;
  readonly #closing = new Cancellation();

  constructor(parts: ApprovalsParts) {
    this.#parts = parts;
    this.pauses = new Pauses(parts);
  }

  /** Resolves when a person has said yes to this very call. Otherwise it throws a `Refusal` or `Cancelled`. */
  async obtain(call: Call): Promise<void> {
    const request = this.#requestOf(call);
    const key = { workspace: this.#parts.workspace, binding: this.#bindingOf(call) };
    const form = call.view.config.approve_in === 'console' ? undefined : approvalForm(request);
    const decision =
      (await takeDecision(this.#parts.store, key)) ??
      (form && canAsk(call.caller, form) ? await this.#ask(call, form) : await this.#wait(call, key, request));
    if (decision === 'approved') return;
    throw new Refusal(
      'approval_denied',
      `The call to ${request.tool} was not approved, and did not run. Do not repeat it unless the user asks you to.`,
    );
  }

  /** Ends the waits. Their requests stay in the store, where the next process finds them. */
  close(): void {
    this.#closing.cancel('The gateway is stopping');
    this.pauses.close();
  }

  #requestOf({ route, view, caller, arguments: args }: Call): ApprovalRequest {
    return this.#parts.masker.value({
      tool: route.name,
      server: route.target.name,
      original_name: route.original.name,
      view: view.name,
      user: caller.principal.user,
      client: caller.client.name,
      risk: { level: route.risk.level, reasons: route.risk.reasons },
      arguments: args,
    });
  }

  #bindingOf({ route, view, caller, arguments: args }: Call): string {
    const server = route.target.name;
    const tool = [route.name, server, this.#parts.identityOf(server), inspect(route.original).fingerprint];
    return hash('sha256', canonicalJson([caller.principal.id, view.name, tool, args]));
  }

  async #ask({ caller, route, view }: Call, form: Question): Promise<Decision> {
    const { audit, limits } = this.#parts;
    const withdrawal = new Cancellation();
    const timer = setTimeout(() => withdrawal.cancel('The approval has expired'), limits().approval_seconds * 1000);
    const stopListening = this.#closing.onCancel(() => withdrawal.cancel('The gateway is stopping'));
    const answer = await askCaller(caller, form, withdrawal).catch(() => undefined);
    clearTimeout(timer);
    stopListening();
    if (caller.cancellation.reason) throw caller.cancellation.reason;
    if (!answer) {
      throw new Refusal(
        'approval_unanswered',
        `${route.name} needs a person's approval, and the client gave no answer. The call did not run.`,
      );
    }
    const outcome = isYes(answer) ? 'approved' : 'denied';
    const place = { view: view.name, server: route.target.name, subject: 'approval in the client' };
    await recordEvent(audit, caller.principal, { ...place, face: caller.client.name, action: route.name, outcome });
    return outcome;
  }

  async #wait({ caller }: Call, key: ApprovalKey, request: ApprovalRequest): Promise<Decision> {
    const { store, limits, workspace } = this.#parts;
    const nextDeadline = (): number => Date.now() + limits().approval_wait_seconds * 1000;
    let deadline = nextDeadline();
    let wake = (): void => {};
    const stopListening = [
      store.changes.subscribe(APPROVAL_CHANGED, (body) => (body.workspace === workspace ? wake() : undefined)),
      caller.cancellation.onCancel(() => wake()),
      this.#closing.onCancel(() => wake()),
    ];
    try {
      for (let round = 1; ; round++) {
        // Made before the store is read, so that no change falls between the reading and the waiting.
        const woken = new Promise<void>((resolve) => {
          wake = resolve;
        });
        if (caller.cancellation.reason) throw caller.cancellation.reason;
        const decision = this.#closing.reason ? undefined : await takeDecision(store, key);
        if (decision) return decision;
        const id = await this.#pendingId(key, caller.principal.id, request);
        if (Date.now() >= deadline || this.#closing.reason) {
          const awaited = { tool: request.tool, id };
          if (!caller.pause) throw stillPending(caller, [awaited]);
          await caller.pause.untilRepeated(awaited, caller.cancellation);
          deadline = nextDeadline();
          continue;
        }
        const message = `Waiting for a person to approve this call: toolyard approvals approve ${id}`;
        caller.progress?.({ progress: round * PROGRESS_STEP, message });
        const timer = setTimeout(wake, Math.min(PROGRESS_MS, deadline - Date.now()));
        await woken;
        clearTimeout(timer);
      }
    } finally {
      for (const stop of stopListening) stop();
    }
  }

  /** Equal calls share one request. The one that does not get its decision files another. */
  async #pendingId(key: ApprovalKey, principal: string, request: ApprovalRequest): Promise<string> {
    const { store, limits, log, onFiled } = this.#parts;
    for (;;) {
      const known = await findApproval(store, key);
      if (known) return known;
      if ((await countPending(store, key.workspace, principal)) >= MOST_PENDING) {
        throw new Refusal(
          'approval_backlog',
          `${MOST_PENDING} of your calls wait for approval already. The call did not run. Try again once a person has answered them.`,
        );
      }
      const filed = await fileApproval(store, key, principal, request, limits().approval_seconds * 1000);
      if (!filed) continue;
      log.warn(`A call to ${request.tool} waits for approval. To see it: toolyard approvals list`, { id: filed.id });
      onFiled(filed);
      return filed.id;
    }
  }
}
