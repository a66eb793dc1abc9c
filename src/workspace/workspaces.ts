import { realpath } from 'node:fs/promises';
import { changesBetween, summaryOf } from '../config/diff.ts';
import { loadConfig } from '../config/load.ts';
import type { Config } from '../config/schema.ts';
import { OWNER } from '../identity/principal.ts';
import { Fault } from '../protocol/fault.ts';
import { stringifyJson } from '../protocol/json.ts';
import { appendRevision, latestRevision } from '../store/revisions.ts';
import { ensureWorkspace, findWorkspace, OWNERS_WORKSPACE, workspaceOfFile } from '../store/workspaces.ts';
import { Reviser } from './reviser.ts';
import { type Shared, Workspace } from './workspace.ts';

const EMPTY = { revision: 0, config: {} };

/** A configuration file, read and checked. */
export interface ConfigFile {
  realPath: string;
  config: Config;
}

export async function readConfigFile(file: string): Promise<ConfigFile> {
  const config = await loadConfig(file);
  return { config, realPath: await realpath(file) };
}

/** The workspaces that are open in this process. */
export class Workspaces {
  /** The workspace that the process was started on. */
  servedId: string = OWNERS_WORKSPACE.id;
  readonly #shared: Shared;
  readonly #opening = new Map<string, Promise<Workspace>>();
  readonly #open = new Map<string, Workspace>();
  readonly #revisers = new Map<Workspace, Reviser>();
  #isStarted = false;

  constructor(shared: Shared) {
    this.#shared = shared;
  }

  /** The file's own workspace, or without one the owner's stored workspace. */
  async openServed(file: ConfigFile | undefined): Promise<Workspace> {
    const record = file ? workspaceOfFile(file.realPath) : OWNERS_WORKSPACE;
    this.servedId = record.id;
    await ensureWorkspace(this.#shared.store, record);
    if (file) await this.#storeRevisionOf(record.id, file.config);
    return this.get(record.id);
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
    const reviser = this.#revisers.get(workspace) ?? new Reviser(workspace, this.#shared.store);
    this.#revisers.set(workspace, reviser);
    return reviser;
  }

  async close(drainMs: number): Promise<void> {
    await Promise.allSettled(this.#opening.values());
    await Promise.all([...this.#revisers.values()].map((reviser) => reviser.close()));
    await Promise.all([...this.#open.values()].map((workspace) => workspace.close(drainMs)));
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

  /** The file rules: whatever it says becomes the newest revision. */
  async #storeRevisionOf(id: string, config: Config): Promise<void> {
    const { store } = this.#shared;
    for (;;) {
      const latest = await latestRevision(store, id);
      if (latest && stringifyJson(latest.config) === stringifyJson(config)) return;
      const summary = summaryOf(changesBetween(latest?.config ?? {}, config));
      const origin = { time: Date.now(), author: OWNER, face: 'file', note: null };
      const next = { ...origin, revision: (latest?.revision ?? 0) + 1, summary, config };
      if (await appendRevision(store, id, next)) return;
    }
  }
}
