import { differInAction } from "./contrast.js";
import type { Purpose } from "./job.js";
import { dot } from "./vector.js";
import { WIDTH } from "./word-table.js";

/** Two tools near in meaning, and how near each one's best other neighbour is. */
export interface Candidate {
  a: Purpose;
  b: Purpose;
  cosine: number;
  rivals: [number, number];
}

const NEIGHBOURS = 3;
const SHORTLIST = 12;
const LEAST_COSINE = 0.25;
/** Tools of different servers usually reach different data, so they must be more alike. */
const LEAST_COSINE_ACROSS = 0.5;
const SIGN_WORDS = WIDTH / 32;

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** One bit for the sign of each dimension. Comparing these is far cheaper than a dot product, and nearly as telling. */
function signsOf(jobs: readonly Purpose[]): Int32Array {
  const signs = new Int32Array(jobs.length * SIGN_WORDS);
  jobs.forEach(({ meaning }, job) => {
    for (let at = 0; at < WIDTH; at++)
      if ((meaning[at] as number) > 0) (signs[job * SIGN_WORDS + (at >> 5)] as number) |= 1 << at;
  });
  return signs;
}

/** The jobs whose signs differ least from those of `job`. */
function shortlist(signs: Int32Array, job: number): number[] {
  const nearest: number[] = [];
  const distances: number[] = [];
  let farthest = WIDTH + 1;
  for (let other = 0; other * SIGN_WORDS < signs.length; other++) {
    let distance = 0;
    for (let at = 0; at < SIGN_WORDS && distance < farthest; at++)
      distance += countBits((signs[job * SIGN_WORDS + at] as number) ^ (signs[other * SIGN_WORDS + at] as number));
    if (distance >= farthest || other === job) continue;
    const slot = nearest.length < SHORTLIST ? nearest.length : distances.lastIndexOf(farthest);
    nearest[slot] = other;
    distances[slot] = distance;
    if (nearest.length === SHORTLIST) farthest = Math.max(...distances);
  }
  return nearest;
}

/** Each tool with its nearest neighbour of the same action, so there are never more pairs than tools. */
export function findCandidates(jobs: readonly Purpose[], mayPair: (a: Purpose, b: Purpose) => boolean): Candidate[] {
  const signs = signsOf(jobs);
  const neighbours = jobs.map((job, at) =>
    shortlist(signs, at)
      .map((other) => ({ other, cosine: dot(job.meaning, (jobs[other] as Purpose).meaning) }))
      .sort((x, y) => y.cosine - x.cosine || x.other - y.other)
      .slice(0, NEIGHBOURS),
  );
  const rival = (job: number, partner: number) =>
    neighbours[job]?.find(({ other }) => other !== partner)?.cosine ?? LEAST_COSINE;
  const candidates = new Map<number, Candidate>();
  jobs.forEach((job, at) => {
    const nearest = neighbours[at]?.find(
      ({ other }) => mayPair(job, jobs[other] as Purpose) && !differInAction(job, jobs[other] as Purpose),
    );
    if (!nearest || nearest.cosine < (jobs[nearest.other]?.server === job.server ? LEAST_COSINE : LEAST_COSINE_ACROSS))
      return;
    const [first, second] = [Math.min(at, nearest.other), Math.max(at, nearest.other)];
    candidates.set(first * jobs.length + second, {
      a: jobs[first] as Purpose,
      b: jobs[second] as Purpose,
      cosine: nearest.cosine,
      rivals: [rival(first, second), rival(second, first)],
    });
  });
  return [...candidates.values()];
}
