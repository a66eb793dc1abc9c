import { isObject } from '../protocol/json.ts';
import type { Masker } from '../safety/mask.ts';

/** The fields of an input that say what it acts on. Any other may be large, or a secret. */
const NAMING_FIELDS = ['name', 'id', 'server', 'user', 'view', 'revision', 'command'];

/** What an operation acted on, for its row in the audit log. */
export function subjectOf(input: unknown, masker: Masker): string | undefined {
  if (!isObject(input)) return undefined;
  const named = NAMING_FIELDS.filter((field) => ['string', 'number'].includes(typeof input[field]));
  return masker.text(named.map((field) => `${field}: ${input[field]}`).join(', ')) || undefined;
}
