import { LEAF_SCALE, LEVELS, leafOf, SPLITS } from "../../src/analyse/collisions/model.js";
import { seededRandom } from "./random.js";

export interface Sample {
  levels: Uint8Array;
  collides: boolean;
  weight: number;
}

/** For each feature: 1 if more of it may only raise the score, -1 if only lower it, 0 if either. */
export type Directions = readonly number[];

const TREES = 300;
const LEARNING_RATE = 0.05;
const FEATURE_SHARE = 0.25;
const SAMPLE_SHARE = 0.5;
const RIDGE = 5;
const LEAST_CURVATURE = 2;
const PRIOR = -3;

interface Row {
  levels: Uint8Array;
  gradient: number;
  curvature: number;
}

/** The rows that reach a node, and the range that its leaves must keep to. */
interface Branch {
  rows: Row[];
  low: number;
  high: number;
}

function totals(rows: Row[]): [number, number] {
  let [gradient, curvature] = [0, 0];
  for (const row of rows) {
    gradient += row.gradient;
    curvature += row.curvature;
  }
  return [gradient, curvature];
}

const bestValue = (gradient: number, curvature: number, { low, high }: Branch): number =>
  Math.max(low, Math.min(high, -gradient / (curvature + RIDGE)));
const loss = (gradient: number, curvature: number, value: number): number =>
  gradient * value + ((curvature + RIDGE) * value * value) / 2;

function bestSplit(branch: Branch, directions: Directions, random: () => number) {
  const [gradient, curvature] = totals(branch.rows);
  let best = {
    feature: 0,
    level: LEVELS,
    middle: 0,
    direction: 0,
    loss: loss(gradient, curvature, bestValue(gradient, curvature, branch)),
  };
  directions.forEach((direction, feature) => {
    if (random() > FEATURE_SHARE) return;
    const [gradients, curvatures] = [new Float64Array(LEVELS), new Float64Array(LEVELS)];
    for (const row of branch.rows) {
      (gradients[row.levels[feature] as number] as number) += row.gradient;
      (curvatures[row.levels[feature] as number] as number) += row.curvature;
    }
    let [leftGradient, leftCurvature] = [0, 0];
    for (let level = 0; level < LEVELS; level++) {
      leftGradient += gradients[level] as number;
      leftCurvature += curvatures[level] as number;
      const [rightGradient, rightCurvature] = [gradient - leftGradient, curvature - leftCurvature];
      const left = bestValue(leftGradient, leftCurvature, branch);
      const right = bestValue(rightGradient, rightCurvature, branch);
      if (Math.min(leftCurvature, rightCurvature) < LEAST_CURVATURE || direction * (right - left) < 0) continue;
      const after = loss(leftGradient, leftCurvature, left) + loss(rightGradient, rightCurvature, right);
      if (after < best.loss) best = { feature, level, middle: (left + right) / 2, direction, loss: after };
    }
  });
  return best;
}

function growTree(rows: Row[], directions: Directions, random: () => number): number[] {
  const branches: Branch[] = [{ rows, low: -Infinity, high: Infinity }];
  const splits: number[] = [];
  for (let node = 0; node < SPLITS; node++) {
    const branch = branches[node] as Branch;
    const { feature, level, middle, direction } = bestSplit(branch, directions, random);
    splits.push(feature, level);
    for (const side of [-1, 1])
      branches.push({
        rows: branch.rows.filter(({ levels }) => (levels[feature] as number) > level === side > 0),
        low: side * direction > 0 ? middle : branch.low,
        high: side * direction < 0 ? middle : branch.high,
      });
  }
  const leaves = branches
    .slice(SPLITS)
    .map((leaf) => Math.round(bestValue(...totals(leaf.rows), leaf) * LEARNING_RATE * LEAF_SCALE));
  return [...splits, ...leaves];
}

/** The sum of leaves at which the fitted probability is `probability`. */
export function sumAt(probability: number): number {
  return Math.round((Math.log(probability / (1 - probability)) - PRIOR) * LEAF_SCALE);
}

/** Gradient boosting on logistic loss. */
export function boost(samples: readonly Sample[], directions: Directions): number[][] {
  const random = seededRandom();
  const margins = new Float64Array(samples.length).fill(PRIOR);
  return Array.from({ length: TREES }, () => {
    const rows: Row[] = [];
    samples.forEach(({ levels, collides, weight }, at) => {
      if (random() > SAMPLE_SHARE) return;
      const probability = 1 / (1 + Math.exp(-(margins[at] as number)));
      rows.push({
        levels,
        gradient: weight * (probability - +collides),
        curvature: weight * probability * (1 - probability),
      });
    });
    const tree = growTree(rows, directions, random);
    for (const [at, { levels }] of samples.entries()) (margins[at] as number) += leafOf(tree, levels) / LEAF_SCALE;
    return tree;
  });
}
