import { areContrasted } from "./contrast.js";
import { type Evidence, gatherEvidence, type MayPair } from "./evidence.js";
import { featuresOf } from "./features.js";
import { isGuided } from "./guidance.js";
import type { Purpose } from "./job.js";
import { confidence, type Model, shippedModel } from "./model.js";

export type Verdict = Evidence & { score: number };

const RULE_SCORES = { namesake: 1, alias: 0.98, copy: 0.95, twin: 0.9, cover: 0.85, variant: 0.8 };

export const areDifferentTools: MayPair = (a, b) => a !== b;

/** Guidance helps a model choose, but does not take an alias off the list or make two names differ. */
export function isCleared({ kind, a, b }: Evidence): boolean {
  return kind !== "alias" && kind !== "namesake" && isGuided(a, b);
}

/** The colliding pairs, most confident first. */
export function detect(jobs: readonly Purpose[], mayPair = areDifferentTools, model?: Model): Verdict[] {
  const scoreOf = (evidence: Evidence): number =>
    evidence.kind === "similar"
      ? confidence(model ?? shippedModel(), featuresOf(evidence))
      : RULE_SCORES[evidence.kind];
  return gatherEvidence(jobs, mayPair)
    .filter(({ kind, a, b }) => (kind !== "similar" && kind !== "twin") || !areContrasted(a, b))
    .map((evidence) => ({ ...evidence, score: scoreOf(evidence) }))
    .filter((verdict) => verdict.score >= 0.5 && !isCleared(verdict))
    .sort((x, y) => y.score - x.score);
}
