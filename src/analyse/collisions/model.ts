import { readDataFile } from "../../shared/data-file.js";

export const MODEL_FILE = "collision-model.json";
export const DEPTH = 4;
export const SPLITS = 2 ** DEPTH - 1;
/** Leaves are stored as integers, so a sum is exact. */
export const LEAF_SCALE = 1000;
export const LEVELS = 41;

/** Boosted trees. */
export interface Model {
  features: string[];
  /** The sum from which a pair is reported. */
  threshold: number;
  /** Each is complete and in heap order: a feature and a level for each split, then the leaves. */
  trees: number[][];
}

/** A feature, which lies between -1 and 1, as one of `LEVELS` whole numbers. */
export function levelOf(value: number): number {
  return Math.max(0, Math.min(LEVELS - 1, Math.round((value + 1) * ((LEVELS - 1) / 2))));
}

export function leafOf(tree: readonly number[], levels: Uint8Array): number {
  let node = 0;
  while (node < SPLITS)
    node = 2 * node + ((levels[tree[2 * node] as number] as number) > (tree[2 * node + 1] as number) ? 2 : 1);
  return tree[SPLITS + node] as number;
}

let shipped: Model | undefined;

export function shippedModel(): Model {
  shipped ??= JSON.parse(readDataFile(MODEL_FILE).toString()) as Model;
  return shipped;
}

/** From 0 to 1, and 0.5 at the threshold. It ranks pairs; it is not a probability. */
export function confidence(model: Model, features: Record<string, number>): number {
  const levels = new Uint8Array(model.features.length);
  for (let at = 0; at < levels.length; at++) levels[at] = levelOf(features[model.features[at] as string] as number);
  let sum = -model.threshold;
  for (let at = 0; at < model.trees.length; at++) sum += leafOf(model.trees[at] as number[], levels);
  // `Math.exp` may differ between machines in its last bit.
  return 0.5 + (0.5 * sum) / (Math.abs(sum) + 1.5 * LEAF_SCALE);
}
