import * as z from 'zod';
import { Fault } from '../../protocol/fault.ts';
import { deleteConsent, listConsents } from '../../store/consents.ts';
import { operation } from '../operation.ts';
import { isoTime, whoseRecords } from '../people.ts';

export const clientOperations = {
  'clients.list': operation({
    summary: "Lists the OAuth clients that you have allowed, or for an admin everyone's in the workspace.",
    right: 'use',
    readOnly: true,
    forModels: false,
    input: z.strictObject({}),
    async run(_input, { store, workspace, principal }) {
      return (await listConsents(store, workspace.id, whoseRecords(principal))).map((consent) => ({
        id: consent.id,
        name: consent.client_name,
        client: consent.client,
        user: consent.user,
        views: consent.views,
        created_at: new Date(consent.created_at).toISOString(),
        last_used_at: isoTime(consent.used_at),
      }));
    },
  }),

  'clients.revoke': operation({
    summary: 'Takes back what an OAuth client was allowed, and ends its tokens, sessions and streams.',
    right: 'use',
    readOnly: false,
    forModels: false,
    input: z.strictObject({ id: z.string().describe('The id that clients.list shows.') }),
    async run({ id }, { store, workspace, principal }) {
      const consent = (await listConsents(store, workspace.id, whoseRecords(principal))).find((each) => each.id === id);
      if (!consent) throw new Fault('not_found', 'No client here has that id. "toolyard clients list" shows the ids.');
      await deleteConsent(store, id);
      return { id, name: consent.client_name };
    },
  }),
};
