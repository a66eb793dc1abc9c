import { hash } from 'node:crypto';
import { canonicalJson, type JsonObject } from '../protocol/json.ts';
import type { Finding } from './scan/finding.ts';
import { scan, textsOf } from './scan/scan.ts';
import { type Order, ordersIn } from './shadowing.ts';

/** All that can be said of a definition by itself. */
export interface Inspection {
  fingerprint: string;
  findings: Finding[];
  orders: Order[];
}

const inspections = new WeakMap<JsonObject, Inspection>();

/** Worked out once for each object, and an unchanged definition keeps its object. */
export function inspect(definition: JsonObject): Inspection {
  const known = inspections.get(definition);
  if (known) return known;
  const texts = textsOf(definition);
  const findings = scan(texts);
  const orders = findings[0]?.kind === 'oversized' ? [] : ordersIn(texts);
  const inspection = { fingerprint: hash('sha256', canonicalJson(definition)), findings, orders };
  inspections.set(definition, inspection);
  return inspection;
}
