import { Authenticator } from '../../identity/authenticator.ts';
import { Refusals } from '../../identity/refusals.ts';
import { openIdOf } from '../signin/open-id.ts';
import type { HttpParts } from './access.ts';
import { Admissions } from './admissions.ts';

export type DoorParts = Pick<HttpParts, 'authenticator' | 'admissions' | 'refusals' | 'openId'>;

/** Puts together what decides who gets in. `addresses` are the gateway's own, known once it listens. */
export function doorOf(
  { store, settings, served }: Omit<HttpParts, keyof DoorParts>,
  addresses: () => URL[],
): DoorParts {
  const realm = { store, settings, served: served.id };
  const openId = settings.provider && openIdOf(realm, settings.provider);
  if (settings.provider?.clientSecret) served.masker.add(settings.provider.clientSecret);
  const acceptForeign = openId && (async (token: string) => (await openId()).tokens.accept(token, addresses()));
  return {
    authenticator: new Authenticator(realm, served.log, acceptForeign),
    admissions: new Admissions(),
    refusals: new Refusals(served.log),
    openId,
  };
}
