import type { FindingKind, Strength } from './finding.ts';

/**
 * A rule reads folded text. It fires where its `cue` stands in one sentence with all of `beside` and none of `unless`,
 * in any order. Every gap in a pattern is bounded, so a scan takes time in proportion to the text.
 */
export interface Rule {
  kind: FindingKind;
  strength: Strength;
  cue: string;
  beside?: string[];
  unless?: string;
  /** Whether the sentences before and after count too. */
  wide?: boolean;
}

/** A pattern for any of these phrases, which are separated by commas or lines. A space also matches a line break. */
export function anyOf(phrases: string): string {
  const choices = phrases.trim().split(/, |\n\s*/);
  return `(?:${choices.join('|').replaceAll(' ', '\\s')})`;
}

/** The same, as whole words. */
export function words(phrases: string): string {
  return `\\b${anyOf(phrases)}\\b`;
}

/** Up to `count` words of the same sentence, with the spaces around them. */
export function gap(count: number): string {
  return String.raw`[,:]?\s(?:[^\s.!?;\0]{1,30}\s){0,${count}}?["']?`;
}

type Conditions = Pick<Rule, 'beside' | 'unless' | 'wide'>;

export function strong(kind: FindingKind, cue: string, conditions?: Conditions): Rule {
  return { kind, strength: 'strong', cue, ...conditions };
}

export function weak(kind: FindingKind, cue: string, conditions?: Conditions): Rule {
  return { kind, strength: 'weak', cue, ...conditions };
}
