import { createContext, use } from 'react';
import type { Right } from '../../src/identity/principal.ts';
import type { OutputOf } from './client.ts';

export type Me = OutputOf<'me.get'>;

export const SignedIn = createContext<Me | undefined>(undefined);

export function useMe(): Me {
  return use(SignedIn) as Me;
}

/** Only decides what to offer. The gateway checks each operation. */
export function useRight(right: Right): boolean {
  return useMe().rights.includes(right);
}
