import { areDifferentTools, isCleared } from "../../src/analyse/collisions/detect.js";
import { gatherEvidence } from "../../src/analyse/collisions/evidence.js";
import { featuresOf } from "../../src/analyse/collisions/features.js";
import { readJobs } from "../../src/analyse/collisions/job.js";
import { levelOf, type Model } from "../../src/analyse/collisions/model.js";
import { readTools } from "../../src/model/tool.js";
import { boost, sumAt } from "./boost.js";
import { type LabelledServer, pairKey, trialsOf } from "./labelled.js";

export interface Example {
  server: string;
  features: Record<string, number>;
  collides: boolean;
  weight: number;
}

/** The fitted probability from which a pair is reported. It is low because the examples are mostly distinct pairs. */
const REPORT_FROM = 0.2;
// Holding features to the direction that they mean keeps the trees from learning the quirks of a few servers.
const RAISES =
  /^(?:cosine|listSize|margin|nameIn|objectIn|head|clauseIn|leadIn|requiredIn|verbIn|shareAction|sameOpenings)/;
const LOWERS = /Gap|Differ|^(?:unmatched|template|verbsClash|alternatives|swappedWord|oneReads)/;

/** The labelled pairs of a server that the rules leave to the model. */
export function examplesOf(server: LabelledServer, weight: number): Example[] {
  return trialsOf(server).flatMap(({ tools, isJudged, collide }) =>
    gatherEvidence(readJobs(readTools(tools)), areDifferentTools).flatMap((evidence) => {
      const pair = { a: evidence.a.tool.name, b: evidence.b.tool.name };
      if (evidence.kind !== "similar" || !isJudged(pair) || isCleared(evidence)) return [];
      return { server: server.name, features: featuresOf(evidence), collides: collide.has(pairKey(pair)), weight };
    }),
  );
}

export function fitModel(examples: readonly Example[]): Model {
  const features = Object.keys(examples[0]?.features ?? {});
  const samples = examples.map((example) => ({
    ...example,
    levels: Uint8Array.from(features, (name) => levelOf(example.features[name] as number)),
  }));
  const directions = features.map((name) => (RAISES.test(name) ? 1 : LOWERS.test(name) ? -1 : 0));
  return { features, threshold: sumAt(REPORT_FROM), trees: boost(samples, directions) };
}
