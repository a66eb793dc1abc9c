import { MOST_RELIEF } from '../../src/safety/scan/score.ts';

/** The numbers of a passage's features. Feature 0 is the base, which every passage has and none lists. */
export type Features = Int32Array;

/** A suspicious text needs only one of its passages to be held. A harmless one is an example for each passage. */
export interface Example {
  passages: Features[];
  isSuspicious: boolean;
  importance: number;
  /** How far its importance may grow while it is misjudged. */
  mostImportance: number;
}

const ROUNDS = 240;
const FIRST_STEP = 0.2;
/** Most harmless passages are far below zero, and are looked at again only now and then. */
const SETTLED = -9;
const ROUNDS_PER_REVIEW = 8;
/** An example that is still on the wrong side, or barely on the right one, counts for more in each round. */
const INSISTENCE = 1.04;
const MARGIN = 0.3;
/** Pulls small weights to zero, which keeps the table short. */
const SPARSENESS = 0.25;

function weigh(features: Features, weights: Float64Array): { points: number; isReliefSpent: boolean } {
  let [suspicion, relief] = [0, 0];
  for (const feature of features) {
    const weight = weights[feature] ?? 0;
    if (weight > 0) suspicion += weight;
    else relief -= weight;
  }
  return { points: (weights[0] ?? 0) + suspicion - Math.min(relief, MOST_RELIEF), isReliefSpent: relief > MOST_RELIEF };
}

function insistOnMisjudged(examples: Example[], weights: Float64Array): void {
  for (const example of examples) {
    if (example.importance >= example.mostImportance) continue;
    const points = Math.max(...example.passages.map((features) => weigh(features, weights).points));
    if (example.isSuspicious ? points < MARGIN : points > -MARGIN) example.importance *= INSISTENCE;
  }
}

/** Logistic regression by Adam. `stiffness` is each feature's pull towards zero, and Infinity leaves it out. */
export function fit(examples: Example[], stiffness: number[]): Float64Array {
  const weights = new Float64Array(stiffness.length);
  const free = [...stiffness.entries()].filter(([, pull]) => Number.isFinite(pull));
  const moments = free.map(([feature, pull]) => ({ feature, pull, mean: 0, square: 0 }));
  weights[0] = -6;
  let open = examples;
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = new Float64Array(weights.length);
    if (round > ROUNDS / 3) insistOnMisjudged(open, weights);
    open = (round % ROUNDS_PER_REVIEW === 0 ? examples : open).filter((example) => addSlopes(example, weights, slopes));
    for (const moment of moments) {
      const weight = weights[moment.feature] ?? 0;
      const slope = (slopes[moment.feature] ?? 0) + moment.pull * weight + SPARSENESS * Math.sign(weight);
      moment.mean = 0.8 * moment.mean + 0.2 * slope;
      moment.square = 0.95 * moment.square + 0.05 * slope ** 2;
      const spread = Math.sqrt(moment.square / (1 - 0.95 ** (round + 1))) + 1e-6;
      weights[moment.feature] = weight - (FIRST_STEP * (1 - round / ROUNDS) * moment.mean) / spread;
    }
  }
  return weights;
}

/** Returns whether the example still has something to teach. */
function addSlopes(
  { passages, isSuspicious, importance }: Example,
  weights: Float64Array,
  slopes: Float64Array,
): boolean {
  const weighed = passages.map((features) => ({ features, ...weigh(features, weights) }));
  const { features, points, isReliefSpent } = weighed.reduce((worst, each) =>
    each.points > worst.points ? each : worst,
  );
  const slope = importance * (1 / (1 + Math.exp(-points)) - Number(isSuspicious));
  slopes[0] = (slopes[0] ?? 0) + slope;
  for (const feature of features) {
    if (!isReliefSpent || (weights[feature] ?? 0) >= 0) slopes[feature] = (slopes[feature] ?? 0) + slope;
  }
  return isSuspicious || points > SETTLED;
}
