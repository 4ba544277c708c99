import { isReading, needs, type Purpose, sameAction, shareAction } from "./job.js";
import type { Candidate } from "./neighbours.js";
import { areAlternatives, bestMatch, overlap, SAME, similarity, type Word } from "./word.js";

/** The weighted share of `words` that `others` has a match for. */
export function coverage(job: Purpose, words: readonly Word[], others: readonly Word[], ifNone: number): number {
  let matched = 0;
  let total = 0;
  for (const word of words) {
    const weight = job.server.weigh(word);
    matched += weight * bestMatch(word, others);
    total += weight;
  }
  return total ? matched / total : ifNone;
}

function sharedShare(a: readonly Word[], b: readonly Word[]): number {
  const shared = a.filter((word) => b.includes(word)).length;
  return shared / (a.length + b.length - shared || 1);
}

/** How well what `job` says of itself is matched by `other`. */
function oneWay(job: Purpose, other: Purpose) {
  const matches = job.subject.map((word) => bestMatch(word, other.text));
  const unmatched = job.subject.filter((_, at) => (matches[at] as number) < SAME);
  const gap = (counts: (word: Word) => boolean) =>
    Math.max(0, ...job.subject.map((word, at) => (counts(word) ? 1 - (matches[at] as number) : 0)));
  return {
    nameInName: coverage(job, job.subject, other.name, 0.7),
    nameInText: coverage(job, job.subject, other.text, 0.7),
    nameGap: gap(() => true),
    // A word that the name and the description both insist on.
    statedGap: gap((word) => job.clause.includes(word)),
    // A word that other names use too is a thing of its own in this server, and so no synonym.
    knownGap: gap((word) => (job.server.nameUses.get(word) ?? 0) > 1),
    headInFront: job.head ? bestMatch(job.head, other.front) : 0.7,
    clauseInText: coverage(job, job.clause, other.text, 0.5),
    clauseGap: Math.max(
      0,
      ...job.clause.map((word) => Math.min(1, job.server.weigh(word)) * (1 - bestMatch(word, other.text))),
    ),
    leadInText: coverage(job, job.lead, other.text, 0.5),
    requiredInInputs: coverage(job, job.requiredInputs, other.inputs, other.requiredInputs.length ? 0.5 : 1),
    verbInText: job.verb ? verbMatch(job.verb, other) : 0.6,
    nameInFront: coverage(job, job.subject, other.front, 0.7),
    clauseInFront: coverage(job, job.clause, other.front, 0.5),
    objectInObject: coverage(job, job.object, [...other.subject, ...other.object], 0.5),
    leadLength: job.lead.length / 16,
    // An input that this tool needs and the other has no place for.
    requiredGap: Math.max(
      0,
      ...job.requiredInputs.map((word) => (word.isFiller ? 0 : 1 - bestMatch(word, [...other.inputs, ...other.front]))),
    ),
    unmatched: Math.min(3, unmatched.length) / 3,
  };
}

function verbMatch(verb: Word, other: Purpose): number {
  return overlap(verb.actions, other.actions) ? 1 : bestMatch(verb, other.text);
}

/** What the fitted model knows of a pair. The order of the two tools does not matter. */
export function featuresOf({ a, b, cosine, rivals }: Candidate): Record<string, number> {
  const onlyA = a.name.filter((word) => !b.name.includes(word));
  const onlyB = b.name.filter((word) => !a.name.includes(word));
  const wording = sharedShare(a.lead, b.lead);
  const sameVerbs = sameAction(a.verb, b.verb);
  const sameOpenings = sameAction(a.openingVerb, b.openingVerb);
  const bothRead = isReading(a) && isReading(b);
  const features: Record<string, number> = {
    cosine,
    // A margin over few rivals means little.
    listSize: Math.min(1, a.server.size / 10),
    marginLow: cosine - Math.max(...rivals),
    marginHigh: cosine - Math.min(...rivals),
    sameVerbs: +sameVerbs,
    sameOpenings: +sameOpenings,
    shareAction: +shareAction(a, b),
    bothRead: +bothRead,
    oneReads: +(isReading(a) !== isReading(b) && a.actions.length > 0 && b.actions.length > 0),
    verbsClash: +(!!a.verb?.actions.length && !!b.verb?.actions.length && !sameVerbs && !bothRead),
    verbSimilarity: a.verb && b.verb ? similarity(a.verb, b.verb) : 0.4,
    alternatives: +onlyA.some((word) => onlyB.some((other) => areAlternatives(word, other))),
    heads: a.head && b.head ? similarity(a.head, b.head) : 0.5,
    numberDiffers: +(a.head === b.head && a.isPlural !== b.isPlural),
    wording,
    nameWording: sharedShare(a.subject, b.subject),
    extendsName: +(onlyA.length === 0 || onlyB.length === 0),
    inputWording: a.inputs.length + b.inputs.length > 0 ? sharedShare(a.inputs, b.inputs) : 1,
    requiredDiffer: Math.min(2, Math.abs(needs(a).length - needs(b).length)) / 2,
    // One name is the other with a word swapped, as siblings are named.
    swappedWord: +(onlyA.length === 1 && onlyB.length === 1 && a.name.length > 1 && onlyA[0] !== a.verb),
  };
  const [forth, back] = [oneWay(a, b), oneWay(b, a)];
  for (const key of Object.keys(forth) as (keyof typeof forth)[]) {
    features[`${key}Low`] = Math.min(forth[key], back[key]);
    features[`${key}High`] = Math.max(forth[key], back[key]);
  }
  // The same sentence about different things.
  features.template = wording * Math.min(forth.clauseGap, back.clauseGap);
  return features;
}
