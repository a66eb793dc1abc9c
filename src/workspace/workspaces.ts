import { Fault } from '../protocol/fault.ts';
import { latestRevision } from '../store/revisions.ts';
import {
  ensureWorkspace,
  findWorkspace,
  OWNERS_WORKSPACE,
  type WorkspaceRecord,
  workspaceOfFile,
} from '../store/workspaces.ts';
import { applySaves, type ConfigFile, storeRevisionOf } from './config-file.ts';
import { Reviser } from './reviser.ts';
import { type Shared, Workspace } from './workspace.ts';

const EMPTY = { revision: 0, config: {} };

/** The workspaces that are open in this process. */
export class Workspaces {
  /** The workspace that the process was started on. */
  servedId: string = OWNERS_WORKSPACE.id;
  readonly #shared: Shared;
  readonly #opening = new Map<string, Promise<Workspace>>();
  readonly #open = new Map<string, Workspace>();
  readonly #revisers = new Map<Workspace, Reviser>();
  #isStarted = false;
  #stopApplyingSaves: (() => void) | undefined;

  constructor(shared: Shared) {
    this.#shared = shared;
  }

  /** The file's own workspace, or without one a stored workspace: by default the owner's. */
  async openServed(file: ConfigFile | undefined, id?: string): Promise<Workspace> {
    const record = file ? workspaceOfFile(file.realPath) : await this.#storedWorkspace(id);
    this.servedId = record.id;
    await ensureWorkspace(this.#shared.store, record);
    const stored = file && (await storeRevisionOf(file, record.id, this.#shared.store));
    const workspace = await this.get(record.id);
    if (stored) this.#stopApplyingSaves = applySaves(stored, workspace, this.reviserOf(workspace), this.#shared.store);
    return workspace;
  }

  /** Starts the servers of every open workspace, and from now on of each that opens. */
  start(): void {
    this.#isStarted = true;
    for (const workspace of this.#open.values()) workspace.start();
  }

  /** Opens it on first use. An open one is returned without a promise, for the sake of the call path. */
  get(id: string): Workspace | Promise<Workspace> {
    const known = this.#open.get(id) ?? this.#opening.get(id);
    if (known) return known;
    const opening = this.#load(id).finally(() => this.#opening.delete(id));
    this.#opening.set(id, opening);
    return opening;
  }

  /** The way to change an open workspace. */
  reviserOf(workspace: Workspace): Reviser {
    return this.#revisers.getOrInsertComputed(workspace, () => new Reviser(workspace, this.#shared.store));
  }

  get hasCallsInFlight(): boolean {
    return [...this.#open.values()].some(({ pipeline }) => pipeline.inFlight > 0);
  }

  async close(drainMs: number): Promise<void> {
    this.#stopApplyingSaves?.();
    await Promise.allSettled(this.#opening.values());
    await Promise.all([...this.#revisers.values()].map((reviser) => reviser.close()));
    await Promise.all([...this.#open.values()].map((workspace) => workspace.close(drainMs)));
  }

  async #storedWorkspace(id = OWNERS_WORKSPACE.id): Promise<WorkspaceRecord> {
    const record = id === OWNERS_WORKSPACE.id ? OWNERS_WORKSPACE : await findWorkspace(this.#shared.store, id);
    if (record?.file === null) return record;
    const hint = record ? `Use --config ${record.file}` : '"toolyard workspaces list" shows them';
    throw new Fault('invalid', `There is no stored workspace "${id}". ${hint}.`);
  }

  async #load(id: string): Promise<Workspace> {
    const { store } = this.#shared;
    const record = await findWorkspace(store, id);
    if (!record) throw new Fault('not_found', `There is no workspace "${id}".`);
    const workspace = await Workspace.open(record, (await latestRevision(store, id)) ?? EMPTY, this.#shared);
    this.#open.set(id, workspace);
    this.reviserOf(workspace);
    if (this.#isStarted) workspace.start();
    return workspace;
  }
}
