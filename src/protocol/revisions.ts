export const MODERN = '2026-07-28';
export const NEWEST_LEGACY = '2025-11-25';

/** Newest first. Revisions are dates, so they compare as strings. */
export const REVISIONS = [MODERN, NEWEST_LEGACY, '2025-06-18', '2025-03-26', '2024-11-05'] as const;

export type Revision = (typeof REVISIONS)[number];
export type Era = 'legacy' | 'modern';

export function isRevision(value: unknown): value is Revision {
  return REVISIONS.includes(value as Revision);
}

export function eraOf(revision: Revision): Era {
  return revision >= MODERN ? 'modern' : 'legacy';
}
