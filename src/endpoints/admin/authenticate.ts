import type { IncomingMessage } from 'node:http';
import type { Principal } from '../../identity/principal.ts';
import { Fault } from '../../protocol/fault.ts';
import type { HttpParts } from '../http/access.ts';

/** Who sent a request to the admin API. `--no-auth` never opens it. An open stream asks again every second. */
export async function principalOf({ headers }: IncomingMessage, { authenticator }: HttpParts): Promise<Principal> {
  const principal = headers.authorization && (await authenticator.authenticate(headers.authorization));
  if (principal) return principal;
  const cause = headers.authorization ? 'The key is not valid' : 'A key is needed';
  throw new Fault(
    'unauthenticated',
    `${cause}. Send "Authorization: Bearer KEY"; "toolyard keys create --admin" makes one.`,
  );
}
