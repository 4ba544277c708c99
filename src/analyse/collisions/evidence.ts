import { type Cover, findCovers } from "./cover.js";
import { coverage } from "./features.js";
import { successorOf } from "./guidance.js";
import { needs, type Purpose, shareAction } from "./job.js";
import { type Candidate, findCandidates } from "./neighbours.js";
import { isAmong, type Word, wordFor } from "./word.js";

type KeyedKind = "namesake" | "copy" | "variant" | "twin";

/** Why two tools may collide. Only `similar` is left for the fitted model to judge. */
export type Evidence = { a: Purpose; b: Purpose } & (
  | { kind: KeyedKind }
  | { kind: "alias"; notice: string }
  | ({ kind: "cover" } & Pick<Cover, "parameter" | "choice">)
  | ({ kind: "similar" } & Candidate)
);

export type MayPair = (a: Purpose, b: Purpose) => boolean;

const RELATING = new Set(["by", "to", "from"]);
const OPTION = / (?:with|as|including) |, optionally /;
const ECHOED = 0.55;
const MOST_OWN_WORDS = 4;

/** Pairs each tool with the first one that has the same key, so that many copies make one group. */
function pairByKey(jobs: readonly Purpose[], kind: KeyedKind, keyOf: (job: Purpose) => string): Evidence[] {
  const firsts = new Map<string, Purpose>();
  return jobs.flatMap((b) => {
    const key = keyOf(b);
    const a = firsts.get(key);
    if (key && !a) firsts.set(key, b);
    return a ? { kind, a, b } : [];
  });
}

/** Copies differ only by a number in their names. */
function copyKey({ spelling, sentences }: Purpose): string {
  return sentences.length > 0 ? `${spelling.filter((word) => !/^v?\d+$/.test(word))}\n${sentences}` : "";
}

/** Variants open with the same clause: "Get a story" and "Get a story with its comments". */
function variantKey(job: Purpose): string {
  const { verb, clause } = job;
  return verb && clause.length > 0
    ? [verb.actions[0] ?? verb.text, clause.map(({ text }) => text), needs(job).map(({ name }) => name)].join("\n")
    : "";
}

function addsOption(long: Purpose, short: Purpose): boolean {
  const added = long.subject.filter((word) => !short.subject.includes(word));
  const isOption = (word: Word) => long.lead.includes(word) && !long.clause.includes(word);
  return (
    OPTION.test(long.opening) &&
    added.length > 0 &&
    added.length === long.subject.length - short.subject.length &&
    added.every(isOption)
  );
}

/** Twins have one name but for fillers, order and the choice of verb, and need as many inputs. */
function twinKey(job: Purpose): string {
  const { subject, actions, verb, isPlural } = job;
  const number = actions[0] === "search" ? "" : isPlural;
  // `add_urls_to_category` is no twin of `add_url_category`, nor `list_task_lists` of `list_tasks`.
  const shape = job.spelling.filter((word) => RELATING.has(word) || wordFor(word) === verb).length;
  const words = subject.map(({ text }) => text).sort();
  return words.length > 0 ? [actions[0] ?? verb?.text, words, number, needs(job).length, shape].join("\n") : "";
}

/** Whether one opening says little that the other tool does not. A name alone is too weak: `add_user` may not create one. */
function agreeInOpening({ a, b }: Evidence): boolean {
  const isEchoed = (job: Purpose, other: Purpose) =>
    coverage(job, job.clause, [...other.name, ...other.lead], 0) >= ECHOED;
  const ownWords = (job: Purpose, other: Purpose) => job.clause.filter((word) => !isAmong(word, other.text)).length;
  return shareAction(a, b) && (isEchoed(a, b) || isEchoed(b, a)) && ownWords(a, b) + ownWords(b, a) <= MOST_OWN_WORDS;
}

/** At most one piece of evidence for each pair, the strongest. */
export function gatherEvidence(jobs: readonly Purpose[], mayPair: MayPair): Evidence[] {
  const byName = new Map(jobs.map((job) => [job.tool.name, job]));
  const all: Evidence[] = [
    ...pairByKey(jobs, "namesake", ({ tool }) => tool.name),
    ...jobs.flatMap((a): Evidence[] => {
      const found = successorOf(a, byName);
      return found && found.successor.server === a.server
        ? [{ kind: "alias", a, b: found.successor, notice: found.notice }]
        : [];
    }),
    ...pairByKey(jobs, "copy", copyKey),
    ...pairByKey(jobs, "variant", variantKey).filter(({ a, b }) => addsOption(a, b) || addsOption(b, a)),
    ...pairByKey(jobs, "twin", twinKey).filter(agreeInOpening),
    ...findCovers(jobs, mayPair).map(
      ({ general, specific, ...how }): Evidence => ({ kind: "cover", a: general, b: specific, ...how }),
    ),
    ...findCandidates(jobs, mayPair).map((candidate): Evidence => ({ kind: "similar", ...candidate })),
  ];
  const partners = new Map(jobs.map((job) => [job, new Set<Purpose>()]));
  return all.filter(
    ({ a, b }) => mayPair(a, b) && !partners.get(a)?.has(b) && !partners.get(b)?.has(a) && partners.get(a)?.add(b),
  );
}
