import type { Principal } from '../../identity/principal.ts';
import type { RpcError } from '../../protocol/errors.ts';
import type { Encoded, Request } from '../../protocol/jsonrpc.ts';
import type { Payload } from '../../protocol/payload.ts';
import type { Caller } from '../../upstream/caller.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Session } from './session.ts';

/** One view of one workspace, as one principal reaches it. */
export interface Site {
  workspace: Workspace;
  view: string;
  principal: Principal;
}

/** Where the messages of one request go, whatever the transport. */
export interface Outlet {
  /** The headers of the request, over HTTP. */
  readonly headers?: object;
  /** A message that comes before the reply, such as progress. False when it cannot be sent. */
  send(message: Encoded): boolean;
  /** The reply, or none for a cancelled request. Over HTTP, `error` can decide the status. */
  end(reply?: Encoded, error?: RpcError): void;
}

/** One request being served. */
export interface Exchange {
  site: Site;
  request: Request;
  caller: Caller;
  outlet: Outlet;
  /** The legacy session or stdio connection. A modern HTTP request has none. */
  session: Session | undefined;
}

export type Method = (exchange: Exchange) => Payload | Promise<Payload>;
