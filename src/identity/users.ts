import { ANONYMOUS, OWNER } from './principal.ts';

/** It has no `/`, which parts the user from the key in a principal's id. */
export const USER_NAME = /^[a-z\d][a-z\d._@+-]{0,127}$/;

export function isReservedName(name: string): boolean {
  return name === OWNER || name === ANONYMOUS;
}
