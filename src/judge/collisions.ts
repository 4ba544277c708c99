import { pairKey } from "../analyse/collisions/index.js";
import type { Comparison } from "../analyse/comparisons.js";
import type { CollisionsByServer, ServerCollisions } from "../analyse/detect-collisions.js";
import type { Config } from "../model/config/config.js";
import type { Collision } from "../model/report.js";
import { quote } from "../shared/text/quote.js";
import { excerpt } from "../shared/text/redact.js";
import type { Judge } from "./judge.js";
import { type JudgedPair, judgePairs } from "./pairs.js";

/** A model gives no confidence of its own, so its pairs rank by their kind, as the offline detector's do. */
const SCORES = { alias: 0.98, same: 0.9, cover: 0.85 };
const LONGEST_REQUEST = 200;
const LONGEST_ADVICE = 400;

function toCollision({ a, b, kind, request, advice, isNew }: JudgedPair): Collision {
  const example = excerpt(request, LONGEST_REQUEST).replace(/^"(.*)"$/, "$1");
  const relation = {
    same: "They do the same job.",
    cover: `${quote(a)} also does the job of ${quote(b)}.`,
    alias: `${quote(a)} is an old name for ${quote(b)}.`,
  }[kind];
  return {
    a,
    b,
    score: SCORES[kind],
    reason: example ? `"${example}" fits both.` : relation,
    remedy: excerpt(advice, LONGEST_ADVICE) || "Keep one, or say in their descriptions when to use which.",
    ...(example && { request: example }),
    new: isNew,
  };
}

/**
 * The judge can add pairs but not remove any. A pair that both found gets the judge's wording, and is new only if both
 * say so.
 */
function merge(offline: ServerCollisions, judged: Collision[]): ServerCollisions {
  const collisions = new Map(offline.collisions.map((collision) => [pairKey(collision), collision]));
  const resolved = new Map(offline.resolved.map((collision) => [pairKey(collision), collision]));
  for (const collision of judged) {
    const key = pairKey(collision);
    const known = collisions.get(key);
    const wasOnBase = resolved.delete(key) || known?.new === false;
    const score = Math.max(collision.score, known?.score ?? 0);
    collisions.set(key, { ...collision, score, new: collision.new && !wasOnBase });
  }
  return {
    ...offline,
    collisions: [...collisions.values()].sort((x, y) => y.score - x.score),
    resolved: [...resolved.values()],
  };
}

/** The offline detector's collisions together with the judge's. A judge that fails is reported, and throws nothing. */
export async function addJudgedCollisions(
  offline: CollisionsByServer,
  comparisons: Comparison[],
  { ignorePairs = [] }: Config,
  judge: Judge,
): Promise<CollisionsByServer> {
  const ignored = new Set(ignorePairs.map(pairKey));
  const all = new Map(offline);
  for (const { name, headTools, baseTools } of comparisons) {
    const { pairs, judgement } = await judgePairs(judge, headTools, baseTools ?? []);
    const judged = pairs.filter((pair) => !ignored.has(pairKey(pair))).map(toCollision);
    all.set(name, { ...merge(offline.get(name) as ServerCollisions, judged), judge: judgement });
  }
  return all;
}
