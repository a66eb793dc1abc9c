import { hash } from 'node:crypto';
import { canonicalJson, type JsonObject } from '../protocol/json.ts';
import type { Finding } from './scan/finding.ts';
import { scan, textsOf } from './scan/scan.ts';

/** All that can be said of a definition by itself. */
export interface Inspection {
  fingerprint: string;
  findings: Finding[];
}

const inspections = new WeakMap<JsonObject, Inspection>();

/** Worked out once for each object, and an unchanged definition keeps its object. */
export function inspect(definition: JsonObject): Inspection {
  const known = inspections.get(definition);
  if (known) return known;
  const inspection = { fingerprint: hash('sha256', canonicalJson(definition)), findings: scan(textsOf(definition)) };
  inspections.set(definition, inspection);
  return inspection;
}
