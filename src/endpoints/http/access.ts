import type { AdminParts } from '../../admin/operation.ts';
import type { Authenticator } from '../../identity/authenticator.ts';
import { mayUseView, type Principal } from '../../identity/principal.ts';
import { Fault } from '../../protocol/fault.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { Site } from '../mcp/exchange.ts';

/** What the HTTP endpoints are given by the gateway. */
export interface HttpParts extends AdminParts {
  /** The workspace that the process was started on. */
  served: Workspace;
  authenticator: Authenticator;
  /** `--no-auth`: views, and only views, are open to requests without a key. */
  isOpen: boolean;
}

/** The view that a request may use. Throws a `Fault`. Known keys and open workspaces need no promise. */
export function siteOf(authorization: string | undefined, view: string, parts: HttpParts): Site | Promise<Site> {
  const principal = authorization === undefined ? undefined : parts.authenticator.authenticate(authorization);
  if (principal instanceof Promise) return principal.then((found) => admit(found, authorization, view, parts));
  return admit(principal, authorization, view, parts);
}

function admit(
  found: Principal | undefined,
  header: string | undefined,
  view: string,
  parts: HttpParts,
): Site | Promise<Site> {
  const principal = found ?? (parts.isOpen ? parts.authenticator.anonymous : undefined);
  if (!principal) {
    const cause = header === undefined ? 'A key is needed' : 'The key is not valid';
    throw new Fault('unauthenticated', `${cause}. Send "Authorization: Bearer KEY"; "toolyard keys create" makes one.`);
  }
  const enter = (workspace: Workspace): Site => {
    if (!workspace.views.get(view))
      throw new Fault('not_found', `There is no view named "${view}". Views are at /view/NAME/mcp.`);
    if (!mayUseView(principal, view)) throw new Fault('forbidden', `This key has no grant for the view "${view}".`);
    return { workspace, view, principal };
  };
  const workspace = parts.workspaces.get(principal.workspace);
  return workspace instanceof Promise ? workspace.then(enter) : enter(workspace);
}
