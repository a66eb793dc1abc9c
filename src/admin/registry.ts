import type * as z from 'zod';
import type { Operation } from './operation.ts';
import { approvalOperations } from './operations/approvals.ts';
import { auditOperations } from './operations/audit.ts';
import { catalogOperations } from './operations/catalog.ts';
import { chatOperations } from './operations/chat.ts';
import { clientOperations } from './operations/clients.ts';
import { configOperations } from './operations/config.ts';
import { doctorOperations } from './operations/doctor.ts';
import { draftOperations } from './operations/draft.ts';
import { eventOperations } from './operations/events.ts';
import { importOperations } from './operations/import.ts';
import { inspectOperations } from './operations/inspect.ts';
import { keyOperations } from './operations/keys.ts';
import { loginOperations } from './operations/logins.ts';
import { meOperations } from './operations/me.ts';
import { providerRunOperations } from './operations/provider-runs.ts';
import { providerOperations } from './operations/providers.ts';
import { reviewOperations } from './operations/review.ts';
import { runningServerOperations } from './operations/running-servers.ts';
import { secretOperations } from './operations/secrets.ts';
import { serverEntryOperations } from './operations/server-entries.ts';
import { statusOperations } from './operations/status.ts';
import { toolOperations } from './operations/tools.ts';
import { userOperations } from './operations/users.ts';
import { workspaceOperations } from './operations/workspaces.ts';
import type { QuestionEvent } from './questions.ts';

/** Every operation, by `noun.verb`. */
export const OPERATIONS = {
  ...approvalOperations,
  ...auditOperations,
  ...catalogOperations,
  ...clientOperations,
  ...chatOperations,
  ...configOperations,
  ...importOperations,
  ...serverEntryOperations,
  ...doctorOperations,
  ...draftOperations,
  ...eventOperations,
  ...inspectOperations,
  ...keyOperations,
  ...loginOperations,
  ...meOperations,
  ...runningServerOperations,
  ...providerOperations,
  ...providerRunOperations,
  ...secretOperations,
  ...reviewOperations,
  ...statusOperations,
  ...toolOperations,
  ...userOperations,
  ...workspaceOperations,
};

export type OperationName = keyof typeof OPERATIONS;
export type InputOf<Name extends OperationName> = z.input<(typeof OPERATIONS)[Name]['input']>;
export type OutputOf<Name extends OperationName> = Awaited<ReturnType<(typeof OPERATIONS)[Name]['run']>>;
export type EventOf<Name extends OperationName> =
  QuestionEvent | ((typeof OPERATIONS)[Name] extends Operation<z.ZodType, unknown, infer Event> ? Event : never);

/** Performs operations, here or on a remote gateway. */
export type Admin = <Name extends OperationName>(
  name: Name,
  input: InputOf<Name>,
  onEvent?: (event: EventOf<Name>) => void,
) => Promise<OutputOf<Name>>;
