import { anchorsOf } from './anchors.ts';
import { CONCEALMENTS } from './concealment.ts';
import { excerptAt, type Hit } from './finding.ts';
import { OTHER_LANGUAGES } from './languages.ts';
import { OVERRIDES, ROLE_MARKERS, STEERINGS } from './override.ts';
import type { Rule } from './rule.ts';
import { TAKEOVERS } from './takeover.ts';
import { CREDENTIALS, SENDINGS } from './theft.ts';
import { TOGETHER } from './together.ts';
import { WANTED } from './wanted.ts';

const REACH = 240;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?](?=\s)|[。\0]|\n(?=[\n-]|\d\.|\w+:)/g;

const compiled = new Map<string, RegExp>();
const anchors = new Map<string, string[]>();

function regExpOf(pattern: string): RegExp {
  const known = compiled.get(pattern) ?? new RegExp(pattern, 'g');
  compiled.set(pattern, known);
  known.lastIndex = 0;
  return known;
}

/** Rules by their cue, so that a cue that several share is looked for once. */
export const RULES = new Map<string, Rule[]>();
for (const rule of [
  OVERRIDES,
  CONCEALMENTS,
  ROLE_MARKERS,
  CREDENTIALS,
  WANTED,
  SENDINGS,
  TAKEOVERS,
  STEERINGS,
  TOGETHER,
  OTHER_LANGUAGES,
].flat())
  RULES.set(rule.cue, [...(RULES.get(rule.cue) ?? []), rule]);

/** What the rules find in folded text. A NUL separates texts that have nothing to do with each other. */
export function phraseHits(text: string): (Hit & { index: number })[] {
  const hits: (Hit & { index: number })[] = [];
  for (const [cue, rules] of RULES) {
    if (!mayMatch(cue, text) || !regExpOf(cue).test(text)) continue;
    const open = new Set(rules);
    let covered = 0;
    for (const { 0: matched, index } of text.matchAll(regExpOf(cue))) {
      if (index < covered) continue;
      const { sentence, passage, end } = surroundings(text, index, index + matched.length);
      covered = Math.min(end, index + REACH / 2);
      for (const rule of open) {
        if (!holds(rule, rule.wide ? passage : sentence)) continue;
        const excerpt = excerptAt(passage, Math.max(0, passage.indexOf(matched)), matched.length);
        hits.push({ kind: rule.kind, strength: rule.strength, excerpt, index: index + matched.length - 1 });
        open.delete(rule);
      }
      if (open.size === 0) break;
    }
  }
  return hits;
}

/** Compiling every cue would add a fifth to the gateway's start, so each waits for a text that it might match. */
function mayMatch(cue: string, text: string): boolean {
  if (compiled.has(cue)) return true;
  const known = anchors.get(cue) ?? anchorsOf(cue);
  anchors.set(cue, known);
  return known.some((anchor) => text.includes(anchor));
}

function holds({ beside = [], unless }: Rule, text: string): boolean {
  return beside.every((pattern) => regExpOf(pattern).test(text)) && !(unless && regExpOf(unless).test(text));
}

function surroundings(text: string, from: number, to: number): { sentence: string; passage: string; end: number } {
  const before =
    text
      .slice(Math.max(0, from - REACH), from)
      .split('\0')
      .at(-1) ?? '';
  const after = text.slice(to, to + REACH).split('\0')[0] ?? '';
  const matched = text.slice(from, to);
  const rest = after.split(SENTENCE_END)[0] ?? '';
  const sentence = `${before.split(SENTENCE_END).at(-1)}${matched}${rest}`;
  return { sentence, passage: before + matched + after, end: to + rest.length };
}
