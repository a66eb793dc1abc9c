import type { ReactNode } from 'react';
import type { Tool } from '../../src/protocol/mcp.ts';
import { LEVEL_NAMES, RISK_KEY, type RiskLevel } from '../../src/safety/levels.ts';
import { classes } from '../lib/classes.ts';
import { capitalized } from '../lib/format.ts';
import { BADGE, TONES, type Tone } from './badge.tsx';
import { Popover } from './popover.tsx';

export interface Risk {
  level: RiskLevel;
  reasons: readonly string[];
}

const TONE_OF_LEVEL: Record<RiskLevel, Tone> = {
  L0: 'good',
  L1: 'good',
  L2: 'good',
  L3: 'neutral',
  L4: 'warn',
  L5: 'bad',
};

/** The risk that a view lists a tool with. */
export function riskIn({ _meta }: Tool): Risk | undefined {
  return _meta?.[RISK_KEY] as Risk | undefined;
}

/** A level, which opens to its reasons. */
export function RiskChip({ risk }: { risk: Risk | undefined }): ReactNode {
  if (!risk) return null;
  const name = LEVEL_NAMES[risk.level];
  const note = (
    <>
      <p className="font-medium">
        Why {risk.level} {name}
      </p>
      <ul className="mt-1 list-disc pl-4 wrap-anywhere text-soft">
        {[...new Set(risk.reasons)].map((reason) => (
          <li key={reason}>{capitalized(reason)}</li>
        ))}
        {risk.reasons.length === 0 && <li>Nothing raises its risk.</li>}
      </ul>
    </>
  );
  return (
    <Popover
      note={note}
      title="Show the reasons"
      className={classes(BADGE, TONES[TONE_OF_LEVEL[risk.level]], 'h-6 hover:brightness-95')}
    >
      <span className="tabular-nums">{risk.level}</span> <span className="max-sm:sr-only">{name}</span>
    </Popover>
  );
}
