import { exposedName, prefixOf } from '../config/names.ts';
import { Payload } from '../protocol/payload.ts';
import type { Logins } from '../upstream/oauth/logins.ts';
import type { Route } from '../views/route.ts';
import type { View } from '../views/view.ts';
import { objectSchema, ownRoute, READ_ONLY } from './own-tool.ts';

/** A server that lists nothing before a sign-in would be invisible in a client, so one tool stands in for it. */
export function withSignInTools(view: View, logins: Logins): View {
  const routes = view.sources.flatMap(({ server }): Route[] => {
    const needed = server.catalog ? undefined : logins.needOf(server.name);
    const name = exposedName(prefixOf(server.name, {}), 'sign_in');
    if (!needed || view.routes.has(name)) return [];
    const description = `Gives the user a link for signing in to "${server.name}", whose tools are listed after that.`;
    const tool = { name, description, inputSchema: objectSchema({}), annotations: READ_ONLY };
    return [
      ownRoute(tool, async ({ caller }) => {
        const text = await logins.invitation(logins.needOf(server.name) ?? needed, caller.principal);
        return Payload.of({ content: [{ type: 'text', text: `Server "${server.name}" ${text}` }] });
      }),
    ];
  });
  if (routes.length === 0) return view;
  return { ...view, routes: new Map([...view.routes, ...routes.map((route) => [route.name, route] as const)]) };
}
