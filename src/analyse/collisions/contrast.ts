// Plain signs that two tools have different jobs. Each overrules the fitted model.
import { isReading, needs, type Purpose, shareAction } from "./job.js";
import { areAlternatives, bestMatch, isAmong, overlap, similarity, type Word, within, wordsOf } from "./word.js";
import type { Action } from "./word-lists.js";

type Test = (a: Purpose, b: Purpose) => boolean;

// Steps of similarity between words.
const FAINT = 0.3;
const LOOSE = 0.45;
const CLOSE = 0.6;
/** A word in this many names marks a family of tools. */
const FAMILY = 3;
const INTO = new Set(["to", "from", "into"]);
const BULK = new Set(["multiple", "bulk", "batch"]);
const ABOUT = /^(?:info|information|metadata|property|stat)$/;
const CONTENTS = /^(?:content|text|body)$/;
const HAS_CONTENTS = /^(?:file|document|object|blob|attachment)$/;
/** What is done to the outcome of another action. */
const FOLLOWING: readonly Action[] = ["delete", "clear", "stop", "compare"];
const QUERY = /query|search|keyword|term|text|pattern|filter|question|phrase|^q$/i;

const without = (words: Word[], others: Word[]): Word[] => words.filter((word) => !others.includes(word));
const isSearch = ({ actions }: Purpose): boolean => actions.includes("search") && !actions.includes("get");
const isBulk = ({ front }: Purpose): boolean => front.some(({ text }) => BULK.has(text));
const sameSubject: Test = (a, b) => a.subject.length === b.subject.length && without(a.subject, b.subject).length === 0;
/** However their names differ, both openings act on the same words. */
const stateOneObject: Test = (a, b) =>
  a.object.length > 1 && a.object.length === b.object.length && a.object.every((word, at) => word === b.object[at]);

const differInEffect: Test = (a, b) =>
  a.tool.annotations.readOnlyHint === true && b.tool.annotations.readOnlyHint === false;

/** `create_issue` and `delete_issue`; `create_post` and `like_post`. */
export const differInAction: Test = (a, b) => {
  if (shareAction(a, b) || (isReading(a) && isReading(b))) return false;
  if (a.actions.length > 0 && b.actions.length > 0) return true;
  return !!a.verb && !!b.verb && sameSubject(a, b) && similarity(a.verb, b.verb) < LOOSE;
};

/** `star_repository` and "List who starred a repository"; `hash_data` and `compare_hashes`: one follows on the other. */
const actsOnOutcome: Test = (later, earlier) => {
  const { verb } = earlier;
  if (!verb || later.verb === verb || isReading(earlier) || overlap(later.actions, earlier.actions)) return false;
  if (isReading(later)) return later.clause.some(({ text }) => text.startsWith(verb.text) && text.endsWith("ed"));
  return overlap(later.actions, FOLLOWING) && within(verb, later.front);
};

/** `get_user(id)` and `list_users()` or `search_users(query)`; `add_row` and `add_rows`. */
const differInNumber: Test = (one, many) => {
  if (isBulk(many) && !isBulk(one) && !one.isPlural) return true;
  if (one.isPlural || [one, many].every(isSearch)) return false;
  if (many.isPlural && one.head === many.head && sameSubject(one, many)) return one.opening !== many.opening;
  if (!one.actions.includes("get") || !isReading(many)) return false;
  const needed = needs(one).length;
  if (isSearch(many) && !one.actions.includes("search"))
    return needed > 0 && !one.parameters.some(({ name }) => QUERY.test(name));
  if (!one.head || one.head !== many.head) return false;
  return needed > needs(many).length ? many.isPlural || many.spelling.includes("list") : needed === 0 && many.isPlural;
};

/** `scroll_up` and `scroll_down`; `export_csv` and `export_json`. */
const nameAlternatives: Test = (a, b) => {
  const others = without(b.name, a.name);
  const isEither = (word: Word, other: Word) => a.lead.includes(other) && b.lead.includes(word);
  return without(a.name, b.name).some((word) =>
    others.some((other) => areAlternatives(word, other) && !isEither(word, other)),
  );
};

/** `text_to_speech` and `speech_to_text`; `list_group_users` and `list_user_groups`. */
const swapRoles: Test = (a, b) =>
  !!a.head &&
  !!b.head &&
  a.head !== b.head &&
  a.subject.includes(b.head) &&
  b.subject.includes(a.head) &&
  !stateOneObject(a, b);

/** `add_tracks_to_playlist` and `create_playlist`. */
const actsOnContents: Test = (inner, outer) => {
  const at = inner.spelling.findIndex((word, index) => index > 1 && INTO.has(word));
  if (at < 0 || !outer.head || outer.spelling.some((word) => INTO.has(word))) return false;
  const container = wordsOf(inner.spelling.slice(at).join(" "), 4);
  return container.includes(outer.head);
};

/** "Delete an object from a bucket" and "Delete a bucket": one definition uses both words, so they are no synonyms. */
const actsOnPart: Test = (part, whole) => {
  if (!part.head || !whole.head || !within(part.head, part.object) || !within(whole.head, whole.object)) return false;
  return (
    within(whole.head, part.lead) &&
    !within(whole.head, part.object) &&
    !isAmong(part.head, [...whole.name, ...whole.object])
  );
};

/** `get_policy_rule` and `get_policy`: the longer name is about another thing. */
const namesAnotherThing: Test = (long, short) => {
  const { head } = long;
  if (!head || !short.head || head === short.head || without(short.subject, long.subject).length > 0) return false;
  return long.lead.includes(head) && bestMatch(head, short.text) < LOOSE;
};

/** `delete_task` and `delete_board`, beside `get_task` and `get_board`: the server has both things, so they are no synonyms. */
const nameKnownThings: Test = (a, b) => {
  const isOwnThing: Test = ({ head, server }, other) =>
    !!head && !other.name.includes(head) && (server.nameUses.get(head) ?? 0) > 1;
  return !!a.verb && a.verb === b.verb && isOwnThing(a, b) && isOwnThing(b, a) && !stateOneObject(a, b);
};

/** `get_invoices(page)` and `get_payments(page)`; `mysql_restart` and `postgres_restart`: one pattern, filled in twice. */
const areSiblings: Test = (a, b) => {
  const [ownA, ownB] = [without(a.subject, b.subject), without(b.subject, a.subject)];
  const marksFamily = (job: Purpose, own: Word[]) =>
    own.length === 1 && (job.server.nameUses.get(own[0] as Word) ?? 0) >= FAMILY;
  if (
    a.subject.length > 1 &&
    marksFamily(a, ownA) &&
    marksFamily(b, ownB) &&
    !isAmong(ownA[0] as Word, b.front) &&
    !isAmong(ownB[0] as Word, a.front)
  )
    return true;
  const inputs = ({ parameters }: Purpose) => String(parameters.map(({ name }) => name).sort());
  const standsApart = (own: Word[], other: Purpose) => own.some((word) => bestMatch(word, other.front) < CLOSE);
  return a.parameters.length > 0 && inputs(a) === inputs(b) && standsApart(ownA, b) && standsApart(ownB, a);
};

/** `get_file_info` and `read_file`: facts about a thing, and the thing. */
const describesContents: Test = (about, contents) => {
  const says = (words: Word[], pattern: RegExp) => words.some(({ text }) => pattern.test(text));
  const readsContents =
    says(contents.front, CONTENTS) || (contents.verb?.text === "read" && says(contents.subject, HAS_CONTENTS));
  return says(about.name, ABOUT) && !says(about.lead, CONTENTS) && readsContents && !says(contents.front, ABOUT);
};

/** No reader would believe a pair in which neither name has anything to do with the other tool. */
const areUnrelated: Test = (a, b) => {
  const touches: Test = ({ subject }, { name, lead }) =>
    subject.length === 0 || subject.some((word) => bestMatch(word, name) > FAINT || bestMatch(word, lead) > FAINT);
  return !touches(a, b) && !touches(b, a);
};

/** A tool with no description has only its name to show, so the whole name must match. */
const lacksEvidence: Test = (bare, other) =>
  bare.sentences.length === 0 &&
  !(
    (shareAction(bare, other) || !bare.verb || !other.verb) &&
    bare.subject.every((word) => isAmong(word, other.front)) &&
    other.subject.every((word) => isAmong(word, bare.name))
  );

const ONE_WAY = [
  differInEffect,
  differInNumber,
  actsOnContents,
  actsOnPart,
  namesAnotherThing,
  describesContents,
  actsOnOutcome,
  lacksEvidence,
];
const BOTH_WAYS = [differInAction, nameAlternatives, swapRoles, areSiblings, areUnrelated, nameKnownThings];

export function areContrasted(a: Purpose, b: Purpose): boolean {
  return ONE_WAY.some((test) => test(a, b) || test(b, a)) || BOTH_WAYS.some((test) => test(a, b));
}
