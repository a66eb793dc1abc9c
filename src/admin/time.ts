import * as z from 'zod';

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

/** The milliseconds in a text such as `90s`, `15m`, `2h`, `30d` or `1w`. */
function durationMs(text: string): number | undefined {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)\s*([smhdw])$/.exec(text) ?? [];
  return amount === undefined ? undefined : Math.round(Number(amount) * (UNIT_MS[unit] ?? 0));
}

function momentOf(text: string): number {
  const ago = durationMs(text);
  if (ago !== undefined) return Date.now() - ago;
  return /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text) : Number.NaN;
}

/** A time in the past, as milliseconds since 1970. */
export const moment = z
  .string()
  .refine((text) => !Number.isNaN(momentOf(text)), 'must be an age such as 15m, 2h or 7d, or an ISO 8601 time')
  .transform(momentOf)
  .describe('An age such as 15m, 2h or 7d, or an ISO 8601 time.');

const lifetimeMs = (given: string | number): number => durationMs(`${given}`) ?? durationMs(`${given}s`) ?? 0;
const LONGEST_LIFETIME_MS = 100 * 365 * 86_400_000;

/** How long something lasts, in milliseconds. */
export const lifetime = z
  .union([z.number(), z.string()])
  .refine((given) => lifetimeMs(given) > 0, 'must be a time such as 90s, 15m, 12h or 30d')
  .refine((given) => lifetimeMs(given) <= LONGEST_LIFETIME_MS, 'must be at most 100 years')
  .transform(lifetimeMs)
  .describe('How long it lasts, such as 90s, 15m, 12h or 30d. A bare number counts seconds.');
