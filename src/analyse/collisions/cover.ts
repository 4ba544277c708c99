import { isReading, type Purpose } from "./job.js";
import { type Parameter, takes } from "./parameters.js";
import { isAmong, overlap, type Word, within, wordsOfLabel } from "./word.js";

/** A general tool does a specific tool's whole job through one parameter, or one value of it. */
export interface Cover {
  general: Purpose;
  specific: Purpose;
  parameter: Parameter;
  choice?: string;
}

/** Bounds on the work for lists in which everything resembles everything. */
const MOST_TRIED = 20;
const MOST_COVERS = 3;
/** The key of a tool named by a verb alone, or by an object that the whole server shares. */
const NO_OBJECT = "";
const MOST_EXTRA_WORDS = 3;

const offersChoice = ({ choices }: Parameter): boolean => choices.length > 1;
const isUpdate = ({ actions }: Purpose): boolean => actions.includes("update");
const tellingWords = (words: Word[]): Word[] => words.filter(({ isFiller }) => !isFiller);

/** Besides a selector, a field of an update can stand for an action: `status: "closed"`. */
function picksAction(parameter: Parameter, general: Purpose, specific: Purpose): boolean {
  return parameter.isSelector || (isUpdate(general) && !isReading(specific));
}

/** `extra` holds the words of the specific tool's name that the general one's lacks. */
function choiceStatesJob(
  words: Word[],
  parameter: Parameter,
  general: Purpose,
  specific: Purpose,
  extra: Word[],
): boolean {
  const { verb } = specific;
  const isVerb = (word: Word) =>
    !!verb &&
    (word.root === verb.root || (parameter.isSelector && word === words[0] && overlap(word.actions, verb.actions)));
  if (
    words.length === 0 ||
    !words.every((word) => isVerb(word) || within(word, specific.name) || within(word, general.name))
  )
    return false;
  const isAction = picksAction(parameter, general, specific);
  if (isAction && words.some(isVerb))
    return extra.every((word) => within(word, words) || (word !== specific.head && within(word, general.text)));
  const sameAction = overlap(general.actions, specific.actions) || (isReading(general) && isReading(specific));
  const startsName = isAction && within(specific.name[0] as Word, words);
  return extra.length > 0 && extra.every((word) => within(word, words)) && (sameAction || startsName);
}

/** `manage_scene(action: "save")` against `save_scene`; `search(type: "artist")` against `search_artists`. */
function coverByChoice(general: Purpose, specific: Purpose, extra: Word[]): Cover | undefined {
  for (const parameter of general.parameters) {
    if (!offersChoice(parameter) || specific.parameters.some(({ name }) => name === parameter.name)) continue;
    // Without more words or another verb, there is nothing for a value to select.
    if (extra.length === 0 && !picksAction(parameter, general, specific)) continue;
    const choice = parameter.choices.find((value) =>
      choiceStatesJob(tellingWords(wordsOfLabel(value)), parameter, general, specific, extra),
    );
    if (choice) return { general, specific, parameter, choice };
  }
  return undefined;
}

/** `update_order(note?)` against `update_order_note(note)`; `update_task(assignee?)` against `assign_task(assignee)`. */
function coverByField(general: Purpose, specific: Purpose, extra: Word[]): Cover | undefined {
  if (!isUpdate(general) || isReading(specific)) return undefined;
  const { verb } = specific;
  const named = extra.filter((word) => within(word, general.inputs)).length;
  const isNamed = (word: Word) =>
    within(word, extra) || (extra.length === 0 && !!verb && verb.text.length > 4 && word.text.startsWith(verb.text));
  const parameter = general.parameters.find(({ isRequired, words }) => !isRequired && words.some(isNamed));
  if (!parameter) return undefined;
  const setsIt = specific.parameters.some(({ name }) => name === parameter.name);
  const isCovered = isUpdate(specific)
    ? extra.length > 0 && named === extra.length
    : setsIt && (extra.length === 0 || specific.actions.length === 0) && named >= extra.length - 1;
  return isCovered ? { general, specific, parameter } : undefined;
}

/** Whether `other` has a place for every input that `job` requires. */
function supplies(other: Purpose, job: Purpose, except: Parameter): boolean {
  return job.parameters.every(
    (parameter) =>
      !parameter.isRequired ||
      parameter.isSelector ||
      parameter === except ||
      takes(other, parameter) ||
      tellingWords(parameter.words).some((word) => isAmong(word, other.inputs)),
  );
}

/** What a general tool acts on: `instance`, for `instance_action(action)`. */
function objectOf({ subject, parameters }: Purpose): Word[] {
  return subject.filter((word) => !parameters.some(({ isSelector, words }) => isSelector && words.includes(word)));
}

function coverOf(general: Purpose, specific: Purpose): Cover | undefined {
  if (!objectOf(general).every((word) => within(word, specific.front))) return undefined;
  const extra = specific.subject.filter((word) => !within(word, general.name));
  if (extra.length > MOST_EXTRA_WORDS) return undefined;
  const cover = coverByChoice(general, specific, extra) ?? coverByField(general, specific, extra);
  if (!cover || !supplies(general, specific, cover.parameter)) return undefined;
  // A tool of many operations often requires inputs that only some of them use.
  return cover.parameter.isSelector || supplies(specific, general, cover.parameter) ? cover : undefined;
}

export function findCovers(jobs: readonly Purpose[], mayPair: (a: Purpose, b: Purpose) => boolean): Cover[] {
  const generalsByWord = new Map<string, Purpose[]>();
  for (const job of jobs) {
    if (!isUpdate(job) && !job.parameters.some(offersChoice)) continue;
    // Any of its words would find it, and the rarest does so with the fewest false leads.
    const uses = (word: Word) => job.server.nameUses.get(word) ?? 0;
    const key = objectOf(job).sort((a, b) => uses(a) - uses(b))[0]?.root ?? NO_OBJECT;
    const generals = generalsByWord.get(key) ?? [];
    if (generals.length < MOST_TRIED) generalsByWord.set(key, [...generals, job]);
  }
  return jobs.flatMap((specific) => {
    const generals = new Set(
      [...specific.front.map(({ root }) => root), NO_OBJECT].flatMap((key) => generalsByWord.get(key) ?? []),
    );
    const covers: Cover[] = [];
    for (const general of [...generals].slice(0, MOST_TRIED)) {
      const cover = mayPair(general, specific) && coverOf(general, specific);
      if (cover && covers.push(cover) === MOST_COVERS) break;
    }
    return covers;
  });
}
