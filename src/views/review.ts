import type { JsonObject } from '../protocol/json.ts';
import { inspect } from '../safety/inspect.ts';
import type { Finding } from '../safety/scan/finding.ts';
import { instructionsIn } from './listed.ts';
import { Shadows } from './shadows.ts';
import type { Trust } from './trust.ts';
import type { Source } from './view.ts';

export interface Verdict {
  fingerprint: string;
  findings: Finding[];
  /** Present when it is held. The reason is told to models, so it quotes nothing. */
  hold?: { cause: 'suspicious' | 'changed' | 'new'; reason: string };
}

const REASONS = {
  changed: 'its definition changed after it was trusted',
  new: 'it is new, and its server did not have it at first',
};

/** Judges definitions by the scan, the ledger and the other servers' names. It changes nothing. */
export class Review {
  readonly #shadows: Shadows;
  readonly #trust: Trust;

  constructor(sources: readonly Source[], trust: Trust) {
    this.#shadows = new Shadows(sources, trust);
    this.#trust = trust;
  }

  /** `tool` is null for anything but a tool: those are scanned, but may change freely. */
  verdictOf(source: Source, definition: JsonObject, tool: string | null): Verdict {
    const { fingerprint, findings: scanned } = inspect(definition);
    const shadowing = this.#shadows.findingOf(source, definition, tool);
    const findings = shadowing ? [shadowing, ...scanned] : scanned;
    const standing = this.#trust.standingOf(source, fingerprint, tool);
    const strong = new Set(findings.flatMap(({ strength, label }) => (strength === 'strong' ? label : [])));
    if (strong.size > 0 && standing !== 'accepted') {
      const subject = standing === 'changed' ? 'its definition changed, and now has' : 'its definition has';
      return { fingerprint, findings, hold: { cause: 'suspicious', reason: `${subject} ${[...strong].join('; ')}` } };
    }
    if (standing === 'accepted' || standing === 'trusted') return { fingerprint, findings };
    return { fingerprint, findings, hold: { cause: standing, reason: REASONS[standing] } };
  }

  /** Whether a prompt, a resource or a template may be published. */
  admits(source: Source, definition: JsonObject): boolean {
    return !this.verdictOf(source, definition, null).hold;
  }

  /** The server's instructions, unless they are held. */
  instructionsOf(source: Source): string | undefined {
    const { catalog } = source.server;
    return catalog?.instructions && this.admits(source, instructionsIn(catalog)) ? catalog.instructions : undefined;
  }
}
