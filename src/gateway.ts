import type { Readable, Writable } from 'node:stream';
import { runErrands, sendErrand } from './admin/errands.ts';
import type { AdminParts } from './admin/operation.ts';
import type { Admin } from './admin/registry.ts';
import { DEFAULT_VIEW } from './config/selection.ts';
import { readSettings } from './config/settings.ts';
import type { HttpServer } from './endpoints/http/server.ts';
import { SignInCallbacks } from './endpoints/upstream/callbacks.ts';
import { ownerIn } from './identity/principal.ts';
import { Cancellation } from './protocol/cancellation.ts';
import { messageOf } from './protocol/fault.ts';
import { announceGateway } from './store/gateways.ts';
import { Store } from './store/store.ts';
import { Audit } from './telemetry/audit.ts';
import { Log, type LogSink, streamSink } from './telemetry/log.ts';
import { openTracing } from './telemetry/tracing.ts';
import { readConfigFile } from './workspace/config-file.ts';
import { keepPruning } from './workspace/retention.ts';
import type { Shared, Workspace } from './workspace/workspace.ts';
import { Workspaces } from './workspace/workspaces.ts';

export interface GatewayOptions {
  /** A configuration file. Without one, the owner's stored workspace is used. */
  config?: string;
  /** Instead of a file: the id of a team's or a user's stored workspace. */
  workspace?: string;
  stateDir?: string;
  /** Default: `process.env`. */
  environment?: NodeJS.ProcessEnv;
  /** Default: standard error. */
  log?: LogSink;
}

export interface ListenOptions {
  host?: string;
  port?: number;
  /** `false` opens the views to anyone on this machine. */
  auth?: boolean;
}

/** The composition root: one store, its workspaces, and the endpoints over them. */
export class Gateway {
  /** The workspace that the gateway was opened on. */
  readonly workspace: Workspace;
  readonly shared: Shared & { callbacks: SignInCallbacks };
  readonly #workspaces: Workspaces;
  readonly #parts: AdminParts;
  readonly #closing = new Cancellation();
  #http: HttpServer | undefined;
  #withdraw: (() => Promise<unknown>) | undefined;
  #closed: Promise<void> | undefined;

  private constructor(shared: Gateway['shared'], workspaces: Workspaces, workspace: Workspace) {
    this.shared = shared;
    this.#workspaces = workspaces;
    this.workspace = workspace;
    this.#parts = { ...shared, workspaces };
  }

  /** Checks the configuration and opens the store. It starts no server. */
  static async open(options: GatewayOptions = {}): Promise<Gateway> {
    const settings = readSettings(options.environment ?? process.env, options.stateDir);
    const file = options.config === undefined ? undefined : await readConfigFile(options.config);
    const log = new Log(options.log ?? streamSink(process.stderr, 'info'));
    const store = await Store.open(settings, (error) => log.error(`Cannot follow changes: ${messageOf(error)}`));
    try {
      const shared = {
        callbacks: new SignInCallbacks({ settings, store, log }),
        settings,
        store,
        log,
        audit: new Audit(store, log),
        tracing: await openTracing(settings.environment, log),
      };
      const workspaces = new Workspaces(shared);
      return new Gateway(shared, workspaces, await workspaces.openServed(file, options.workspace));
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  /** Serves HTTP and starts the servers. Resolves to the local address. */
  async listen({ host = '127.0.0.1', port = 8888, auth = true }: ListenOptions = {}): Promise<URL> {
    const { HttpServer } = await import('./endpoints/http/server.ts');
    const { shared, workspace: served } = this;
    this.#http = new HttpServer({ ...this.#parts, served, isOpen: !auth }, host);
    const url = await this.#http.listen(port);
    shared.callbacks.address = shared.settings.publicUrl ?? url;
    shared.callbacks.isLasting = true;
    this.#workspaces.start();
    void keepPruning(shared, this.#closing.signal);
    runErrands(served, this.#parts, this.#closing);
    this.#withdraw = await announceGateway(shared.store, served.id, shared.settings.publicUrl ?? url);
    return url;
  }

  /** Serves one view on a pair of streams, as the owner. Resolves when the client has gone. */
  async serveStdio(input: Readable, output: Writable, view: string = DEFAULT_VIEW): Promise<void> {
    const { serveStdio } = await import('./endpoints/mcp/stdio.ts');
    const { workspace } = this;
    this.shared.callbacks.isLasting = true;
    workspace.start(workspace.view(view).name);
    void keepPruning(this.shared, this.#closing.signal);
    await serveStdio({ workspace, view, principal: ownerIn(workspace.id) }, input, output);
  }

  /**
   * Performs admin operations as the owner. `face` names the caller in the audit log.
   * Those about running servers go to the gateway that serves this workspace, when another process does.
   */
  admin(face = 'library'): Admin {
    const performer = { principal: ownerIn(this.workspace.id), face, cancellation: this.#closing };
    return (async (name, input, onEvent) => {
      const { isAboutRunningServers, perform } = await import('./admin/perform.ts');
      const isForAnother = !this.#http && isAboutRunningServers(name);
      const reply = isForAnother && (await sendErrand({ name, input, face }, this.workspace.id, this.shared.store));
      if (reply) return reply.result;
      return perform(name, input, { ...performer, onEvent }, this.#parts);
    }) as Admin;
  }

  /** Lets calls in flight finish for up to `drainMs`, then ends every server and closes the store. */
  close(drainMs = 0): Promise<void> {
    this.#closed ??= this.#close(drainMs);
    return this.#closed;
  }

  async #close(drainMs: number): Promise<void> {
    const deadline = Date.now() + drainMs;
    this.workspace.approvals.close();
    await Promise.allSettled([this.#http?.drain(deadline), this.#withdraw?.()]);
    await this.#workspaces.close(Math.max(0, deadline - Date.now()));
    this.#closing.cancel('The gateway is stopping');
    await this.shared.audit.flush();
    await this.#http?.close();
    await this.shared.audit.flush();
    await this.shared.tracing?.close();
    await this.shared.callbacks.close();
    await this.shared.store.close();
  }
}
