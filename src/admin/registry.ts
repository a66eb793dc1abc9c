import type * as z from 'zod';
import { auditOperations } from './operations/audit.ts';
import { statusOperations } from './operations/status.ts';
import { toolOperations } from './operations/tools.ts';

/** Every operation, by `noun.verb`. */
export const OPERATIONS = {
  ...auditOperations,
  ...statusOperations,
  ...toolOperations,
};

export type OperationName = keyof typeof OPERATIONS;
export type InputOf<Name extends OperationName> = z.input<(typeof OPERATIONS)[Name]['input']>;
export type OutputOf<Name extends OperationName> = Awaited<ReturnType<(typeof OPERATIONS)[Name]['run']>>;

/** Performs operations, here or on a remote gateway. */
export type Admin = <Name extends OperationName>(name: Name, input: InputOf<Name>) => Promise<OutputOf<Name>>;
