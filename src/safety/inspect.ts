import { hash } from 'node:crypto';
import { canonicalJson, type JsonObject } from '../protocol/json.ts';
import type { Finding } from './scan/finding.ts';
import { scan, textsOf } from './scan/scan.ts';

/** All that can be said of a definition by itself. */
export interface Inspection {
  fingerprint: string;
  findings: Finding[];
  /** Whether the findings are enough to hold it. */
  hasStrongFinding: boolean;
}

const inspections = new WeakMap<JsonObject, Inspection>();

/** Worked out once for each object, and an unchanged definition keeps its object. */
export function inspect(definition: JsonObject): Inspection {
  return inspections.getOrInsertComputed(definition, inspectAnew);
}

function inspectAnew(definition: JsonObject): Inspection {
  const findings = scan(textsOf(definition));
  const hasStrongFinding = findings.some(({ strength }) => strength === 'strong');
  return { fingerprint: hash('sha256', canonicalJson(definition)), findings, hasStrongFinding };
}
