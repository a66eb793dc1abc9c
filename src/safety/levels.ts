export const RISK_LEVELS = ['L0', 'L1', 'L2', 'L3', 'L4', 'L5'] as const;

/** Levels compare as text: `'L2' < 'L4'`. */
export type RiskLevel = (typeof RISK_LEVELS)[number];

export const LEVEL_NAMES: Record<RiskLevel, string> = {
  L0: 'Verified',
  L1: 'Safe',
  L2: 'Low',
  L3: 'Moderate',
  L4: 'High',
  L5: 'Critical',
};

/** The key in a tool's `_meta` under which clients find `{level, reasons}`. */
export const RISK_KEY = 'toolyard/risk';

/** The key in a provider's tool's `_meta` under which it states a list of floors. Clients never see it. */
export const FLOORS_KEY = 'toolyard/floors';

/** A level that a tool has at least, whatever its points. */
export type Floor = { level: RiskLevel; reason: string };

export function highest(levels: readonly RiskLevel[]): RiskLevel {
  return RISK_LEVELS.findLast((level) => levels.includes(level)) ?? 'L0';
}

/** One level lower, but not below L1. */
export function lowered(level: RiskLevel): RiskLevel {
  return level > 'L1' ? (RISK_LEVELS[RISK_LEVELS.indexOf(level) - 1] ?? level) : level;
}
