// Two tools that state one job: with an option, in a second form, or in other words.
import { supplies } from "./parameters.js";
import type { Purpose } from "./purpose.js";
import { areEqual, isVersion, isWithin, overlap, without } from "./terms.js";

type Test = (a: Purpose, b: Purpose) => boolean;

/** Words that change the job of any name that has them: `get_user_by_email`, `delete_all_users`. */
const DECISIVE = new Set(["from", "by", "all", "or", "and", "multiple", "batch", "bulk"]);
/** Filler words, whose presence or absence does not change what a name means. */
const IDLE = new Set(["a", "an", "the", "new", "info", "information"]);

const takeSameInputs: Test = (a, b) => supplies(a, b) && supplies(b, a);
const countRequired = ({ parameters }: Purpose): number => parameters.filter(({ isRequired }) => isRequired).length;
/** Those of `terms` that are neither in the tool's name nor in its opening. */
const unsaid = (terms: string[], { name, statement }: Purpose): string[] => without(terms, [...name, ...statement]);
/** `get_all_users` is another way to write `list_users`. */
const decisiveTerms = ({ name, verb, actions }: Purpose): string[] =>
  name.filter(
    (term, at) => DECISIVE.has(term) && !(term === "all" && name[at - 1] === verb && actions.includes("get")),
  );
const targetOf = ({ name }: Purpose): string => (name.includes("to") ? name.slice(name.indexOf("to")).join() : "");

/** One tool returns facts about a thing and the other its contents, as `get_file_info` and `read_file` do. */
const describesContents: Test = (about, contents) =>
  about.name.includes("info") && !/info|detail/i.test(`${contents.tool.name} ${contents.opening}`);

/** "The clicks on a specific link" and "the clicks on all links". */
const differInScope: Test = (one, all) =>
  /\b(?:for|from|in|of|on) a specific\b/.test(one.opening) && /\b(?:for|from|in|of|on|across) all\b/.test(all.opening);

const differInEffect: Test = (a, b) =>
  a.tool.annotations.readOnlyHint === true && b.tool.annotations.readOnlyHint === false;

/** Plain signs of two jobs, however alike the rest is. */
const areContrasted: Test = (a, b) =>
  // `get_user` and `list_users`; `close_issue` and `close_issues`.
  a.isAboutMany !== b.isAboutMany ||
  (areEqual(a.subject, b.subject) && !areEqual(a.plurals, b.plurals)) ||
  // `csv_to_json` and `json_to_csv`.
  (!!targetOf(a) && !!targetOf(b) && targetOf(a) !== targetOf(b)) ||
  !areEqual(decisiveTerms(a), decisiveTerms(b)) ||
  (countRequired(a) !== countRequired(b) && !takeSameInputs(a, b)) ||
  [describesContents, differInScope, differInEffect].some((test) => test(a, b) || test(b, a));

const objectsAgree: Test = (a, b) =>
  a.object.length === 0 || b.object.length === 0 || overlap(a.object, b.core) || overlap(b.object, a.core);

/** `get_story_with_comments` and `get_story`. */
export const addsOption: Test = (long, short) => {
  const at = long.name.indexOf("with");
  return (
    at > 0 &&
    areEqual(long.name.slice(0, at), short.name) &&
    long.isAboutMany === short.isAboutMany &&
    objectsAgree(long, short)
  );
};

/** `get_team_simple` and `get_team`; `scrape_as_html` and `scrape_as_markdown`; `list_payouts_v2` and `list_payouts`. */
export const differInForm: Test = (a, b) => {
  const forms = [...without(a.forms, b.forms), ...without(b.forms, a.forms)];
  // A bare number need not be a version: `set_relay_1` and `set_relay_2` are two devices.
  if (forms.length === 0 || forms.some((form) => /^\d/.test(form))) return false;
  const isOneName = areEqual(without(a.name, a.forms), without(b.name, b.forms));
  if (!(isOneName || (areEqual(a.subject, b.subject) && overlap(a.actions, b.actions)))) return false;
  if (!takeSameInputs(a, b)) return false;
  if (isOneName && forms.every(isVersion)) return areEqual(a.plurals, b.plurals);
  return objectsAgree(a, b) && !areContrasted(a, b);
};

const requires = ({ parameters }: Purpose, term: string): boolean =>
  parameters.some(({ isRequired, terms }) => isRequired && areEqual(without(terms, ["id", "name"]), [term]));

/** `remove_task` and `delete_task`; `create_a_page` and `create_page`; `list_tags(repo)` and `list_repo_tags(repo)`. */
const haveOneName: Test = (a, b) => {
  const onlyNamesInput = (term: string) =>
    a.name.includes(term) !== b.name.includes(term) && requires(a, term) && requires(b, term);
  const rest = ({ name, verb }: Purpose) =>
    name.filter((term, at) => at !== name.indexOf(verb ?? "") && !IDLE.has(term) && !onlyNamesInput(term));
  return overlap(a.actions, b.actions) && areEqual(rest(a), rest(b));
};

/** Whether each opening says nothing, before its options, that the other tool does not say. */
export const haveOneCore: Test = (a, b) =>
  a.core.length > 1 && unsaid(a.core, b).length + unsaid(b.core, a).length === 0;

/** `list_branches` and `list_repository_branches`, if both "list the branches of a repository". */
const restateEachOther: Test = (a, b) => {
  const isNamedBy: Test = ({ subject }, { name, object }) => isWithin(subject, [...name, ...object]);
  if (a.subject.length === 0 || b.subject.length === 0 || !areEqual(a.forms, b.forms)) return false;
  if (!isNamedBy(a, b) && !isNamedBy(b, a)) return false;
  const ownNameTerms = [...unsaid(a.subject, b), ...unsaid(b.subject, a)];
  if (ownNameTerms.length === 0) return unsaid(a.core, b).length === 0 || unsaid(b.core, a).length === 0;
  // A name may have an extra word, such as a prefix, as long as neither opening uses that word.
  return haveOneCore(a, b) && !overlap(ownNameTerms, [...a.statement, ...b.statement]);
};

const haveOneOpening: Test = (a, b) => {
  const actOnOneThing = a.object.length > 0 && a.object.at(-1) === b.object.at(-1);
  if (!actOnOneThing || !overlap(a.openingActions, b.openingActions)) return false;
  // The very same sentence under two verbs is a description that was pasted and not edited.
  if (a.opening === b.opening && a.verb !== b.verb) return false;
  const verbsAgree = overlap(a.actions, b.actions) && [a, b].every((one) => overlap(one.actions, one.openingActions));
  if (verbsAgree) return restateEachOther(a, b);
  return haveOneCore(a, b) && areEqual(a.subject, b.subject);
};

export const stateOneJob: Test = (a, b) => (haveOneName(a, b) || haveOneOpening(a, b)) && !areContrasted(a, b);
