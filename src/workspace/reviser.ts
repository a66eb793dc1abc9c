import { changesBetween, summaryOf } from '../config/diff.ts';
import { messageOf } from '../protocol/fault.ts';
import {
  appendRevision,
  newestRevisionNumber,
  REVISION_STORED,
  type Revision,
  readRevision,
} from '../store/revisions.ts';
import type { Store } from '../store/store.ts';
import type { Workspace } from './workspace.ts';

export type Proposal = Pick<Revision, 'config' | 'author' | 'face' | 'note'>;

/** A process can die between storing a revision and announcing it, so the others also look by themselves. */
const LOOK_MS = 700;

/** Moves one workspace from revision to revision, one change at a time, and follows what other processes store. */
export class Reviser {
  /** Why the last save of the workspace's file was not applied. */
  fileError: string | null = null;
  readonly #workspace: Workspace;
  readonly #store: Store;
  readonly #stop: () => void;
  #last: Promise<unknown> = Promise.resolve();
  #isFollowing = false;
  #complaint: string | undefined;

  constructor(workspace: Workspace, store: Store) {
    this.#workspace = workspace;
    this.#store = store;
    const timer = setInterval(() => this.#follow(), LOOK_MS).unref();
    const unsubscribe = store.changes.subscribe(REVISION_STORED, (body) => {
      if (body.workspace === workspace.id && Number(body.revision) > workspace.revision) void this.#follow();
    });
    this.#stop = () => {
      clearInterval(timer);
      unsubscribe();
    };
  }

  /** Serves the newest stored revision. */
  catchUp(): Promise<void> {
    return this.#inTurn(() => this.#catchUp());
  }

  /**
   * Prepares, stores and swaps in what `propose` makes of the newest revision, unless it proposes nothing.
   * If another process stores a revision meanwhile, `propose` is asked again on that one.
   */
  revise(propose: () => Promise<Proposal | undefined>): Promise<{ revision: number; changed: boolean }> {
    return this.#inTurn(async () => {
      const workspace = this.#workspace;
      for (;;) {
        await this.#catchUp();
        const proposal = await propose();
        if (!proposal) return { revision: workspace.revision, changed: false };
        const revision = workspace.revision + 1;
        const swap = await workspace.prepare({ revision, config: proposal.config });
        const summary = workspace.masker.text(summaryOf(changesBetween(workspace.config, proposal.config)));
        if (!(await appendRevision(this.#store, workspace.id, { ...proposal, revision, summary, time: Date.now() }))) {
          continue;
        }
        swap();
        // The change stands whether or not this is heard.
        await this.#store.changes.publish(REVISION_STORED, { workspace: workspace.id, revision }).catch(() => {});
        return { revision, changed: true };
      }
    });
  }

  async close(): Promise<void> {
    this.#stop();
    await this.#last;
  }

  async #catchUp(): Promise<void> {
    const workspace = this.#workspace;
    const number = await newestRevisionNumber(this.#store, workspace.id);
    const newest = number > workspace.revision && (await readRevision(this.#store, workspace.id, number));
    if (!newest) return;
    const swap = await workspace.prepare(newest);
    swap();
    workspace.log.info(`Serving revision ${number}: ${newest.summary}`);
  }

  async #follow(): Promise<void> {
    if (this.#isFollowing) return;
    this.#isFollowing = true;
    try {
      await this.catchUp();
      this.#complaint = undefined;
    } catch (error) {
      const complaint = `Still serving revision ${this.#workspace.revision}: ${messageOf(error)}`;
      if (complaint !== this.#complaint) this.#workspace.log.error(complaint);
      this.#complaint = complaint;
    }
    this.#isFollowing = false;
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => {});
    return result;
  }
}
