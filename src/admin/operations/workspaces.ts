import * as z from 'zod';
import { teamWorkspaceOf } from '../../identity/grants.ts';
import { ALL_VIEWS, OWNER } from '../../identity/principal.ts';
import { Fault } from '../../protocol/fault.ts';
import { ANY_CLIENT, putGrant } from '../../store/grants.ts';
import { ensureWorkspace, findWorkspace, listWorkspaces } from '../../store/workspaces.ts';
import { operation } from '../operation.ts';

export const workspaceOperations = {
  'workspaces.list': operation({
    summary: "Lists every workspace in the store: the owner's, the files', the teams' and the users' own.",
    right: 'operator',
    readOnly: true,
    forModels: false,
    input: z.strictObject({}),
    run: (_input, { store }) => listWorkspaces(store),
  }),

  'workspaces.create': operation({
    summary: 'Makes an empty workspace for another team. Its id is the name with "team-" before it.',
    right: 'operator',
    readOnly: false,
    forModels: false,
    input: z.strictObject({
      name: z.string().regex(/^[a-z\d][a-z\d_-]{0,63}$/, 'must be up to 64 lower-case letters, digits, - and _'),
    }),
    async run({ name }, { store, principal: { user, rights } }) {
      const id = teamWorkspaceOf(name);
      if (await findWorkspace(store, id)) throw new Fault('conflict', `The workspace "${id}" exists already.`);
      await ensureWorkspace(store, { id, file: null });
      if (user !== OWNER)
        await putGrant(store, { user, workspace: id, client: ANY_CLIENT, views: [ALL_VIEWS], rights });
      return { id };
    },
  }),
};
