import type { Tool } from "../../model/tool.js";
import { type Parameter, parametersOf } from "./parameters.js";
import { countOccurrences, sentencesOf, withoutBoilerplate } from "./sentences.js";
import { addScaled, newVector, normalize } from "./vector.js";
import { directionOf, overlap, spellingOf, type Word, wordFor, wordsOf } from "./word.js";
import type { Action } from "./word-lists.js";
import { WIDTH } from "./word-table.js";

/** What a tool is for, as far as its definition says. */
export interface Purpose {
  tool: Tool;
  sentences: string[];
  /** The first sentence that is the tool's own. */
  opening: string;
  /** From the name, and from the opening. */
  verb: Word | undefined;
  openingVerb: Word | undefined;
  actions: readonly Action[];
  /** The name's words without its verb, fillers and the server's prefix. */
  subject: Word[];
  /** The word of `subject` that the others qualify. */
  head: Word | undefined;
  isPlural: boolean;
  /** Every word of the name in order, stop words included. */
  spelling: string[];
  name: Word[];
  /** The opening without its verb; the part of that before any comma or clause; the part before any preposition. */
  lead: Word[];
  clause: Word[];
  object: Word[];
  /** `name` and `clause`. */
  front: Word[];
  /** The words of the name and the start of the description. */
  text: Word[];
  parameters: Parameter[];
  inputs: Word[];
  requiredInputs: Word[];
  meaning: Float32Array;
  server: ServerWords;
}

export interface ServerWords {
  /** A word's weight, lowered the more tools use it. */
  weigh(word: Word): number;
  /** How many tools have the word in their name. */
  nameUses: Map<Word, number>;
  size: number;
}

const LONGEST_NAME = 120;
const LONGEST_TEXT = 360;
const SENTENCES_READ = 3;
const MORE_THAN_A_WORD = /\S \S|[^ -~]{4}/;
const MOST_WORDS = { name: 10, lead: 16, text: 32, inputs: 16 };
const PREPOSITIONS = new Set(["by", "with", "for", "from", "in", "of", "on", "at", "as"]);
/** Labels such as `[Beta]` or `Vendor | `, and empty openings such as "This tool will". */
const PREAMBLE =
  /^\W*(?:\w[\w ]{0,30}(?:\]|\|)\W*)?(?:(?:use )?this (?:tool|function|endpoint|method)(?: is used)?|use this|a? ?tool)?(?: (?:will|to|that|for|allows you to|lets you|can)\b)?/i;
const CLAUSE_END = /[,;:(，]| - | (?:with|as|including|optionally|such as|so that|which|using)\b/;
const OBJECT_END = /(?<!list|details|information) (?:from|in|into|to|on|for|of|within|by|and all) /;
const READING: readonly Action[] = ["get", "list", "search"];

export function isReading({ actions }: Purpose): boolean {
  return overlap(actions, READING);
}

export function sameAction(a: Word | undefined, b: Word | undefined): boolean {
  return !!a && !!b && (a === b || overlap(a.actions, b.actions));
}

/** Whether a verb of one, in its name or its opening, does what a verb of the other does. */
export function shareAction(a: Purpose, b: Purpose): boolean {
  return [a.verb, a.openingVerb].some((verb) => sameAction(verb, b.verb) || sameAction(verb, b.openingVerb));
}

export function needs({ parameters }: Purpose): Parameter[] {
  return parameters.filter(({ isRequired }) => isRequired);
}

/** Many nouns are verbs too, so the description's verb decides among a name's candidates. */
function verbOf(name: Word[], openingVerb: Word | undefined): Word | undefined {
  const verbs = name.filter(({ actions }) => actions.length > 0);
  const agrees = ({ actions }: Word) =>
    openingVerb &&
    (overlap(actions, openingVerb.actions) || (overlap(actions, READING) && overlap(openingVerb.actions, READING)));
  const agreeing = verbs.find(agrees);
  if (agreeing || !openingVerb) return agreeing ?? verbs[0];
  return name[0] === openingVerb || name[0] === verbs[0] ? name[0] : undefined;
}

function openingVerbOf(opening: Word[], name: Word[]): Word | undefined {
  const [first, second] = opening;
  if (first?.text.endsWith("ly") && second?.actions.length) return second;
  return first && (first.actions.length > 0 || first === name[0]) ? first : undefined;
}

/** The last word of the subject before any preposition, as it is spelt: `users` in `list_active_users_by_team`. */
function headOf(spelling: string[], subject: Word[]): string | undefined {
  const end = spelling.findIndex((word, at) => at > 1 && PREPOSITIONS.has(word));
  return (end < 0 ? spelling : spelling.slice(0, end)).findLast((word) => subject.includes(wordFor(word) as Word));
}

function readJob(
  tool: Tool,
  sentences: string[],
  own: string[],
  spelling: string[],
  prefix: Set<string>,
  server: ServerWords,
): Purpose {
  const name = wordsOf(spelling.filter((word) => !prefix.has(word)).join(" "), MOST_WORDS.name);
  const headings = own.findIndex((sentence) => MORE_THAN_A_WORD.test(sentence));
  const told = headings > 0 ? own.slice(headings) : own;
  const opening = told[0] ?? "";
  const statement = opening.slice(0, LONGEST_TEXT).replace(PREAMBLE, "");
  const openingWords = wordsOf(statement, MOST_WORDS.lead);
  const openingVerb = openingVerbOf(openingWords, name);
  const verb = verbOf(name, openingVerb);
  const subject = name.filter((word) => word !== verb && !word.isFiller);
  const headSpelling = headOf(spelling, subject);
  const head = headSpelling ? (wordFor(headSpelling) as Word) : undefined;
  const lead = openingWords.filter((word) => word !== openingVerb);
  const clauseWords = (text: string) =>
    wordsOf(text, MOST_WORDS.lead).filter((word) => word !== openingVerb && !word.isFiller);
  const clauseText = statement.split(CLAUSE_END, 1)[0] as string;
  const clause = clauseWords(clauseText);
  const parameters = parametersOf(tool);
  const inputsOf = (some: Parameter[]) => [...new Set(some.flatMap(({ words }) => words))].slice(0, MOST_WORDS.inputs);
  const described = wordsOf(told.slice(0, SENTENCES_READ).join(" ").slice(0, LONGEST_TEXT), MOST_WORDS.text);
  return {
    tool,
    sentences,
    opening,
    verb,
    openingVerb,
    actions: (verb ?? openingVerb)?.actions ?? [],
    subject,
    head,
    isPlural: headSpelling !== head?.text || verb?.text === "list",
    spelling,
    name,
    lead,
    clause,
    object: clauseWords(clauseText.split(OBJECT_END, 1)[0] as string),
    front: [...name, ...clause],
    text: [...new Set([...name, ...described])],
    parameters,
    inputs: inputsOf(parameters),
    requiredInputs: inputsOf(parameters.filter(({ isRequired }) => isRequired)),
    meaning: newVector(WIDTH),
    server,
  };
}

/** Words in most of a server's names tell none of its tools apart. */
function commonNameWords(spellings: string[][]): Set<string> {
  const least = Math.max(4, 0.75 * spellings.length);
  const common = [...countOccurrences(spellings)].filter(
    ([word, uses]) => uses >= least && !wordFor(word)?.actions.length,
  );
  return new Set(common.map(([word]) => word));
}

/** Reads the tools of one server, each in the light of the rest. */
export function readJobs(tools: readonly Tool[]): Purpose[] {
  const descriptions = tools.map(sentencesOf);
  const ownSentences = withoutBoilerplate(descriptions);
  const spellings = tools.map(({ name }) => spellingOf(name.slice(0, LONGEST_NAME)));
  const prefix = commonNameWords(spellings);
  let uses = new Map<Word, number>();
  const server: ServerWords = {
    weigh: (word) => word.weight / (1 + (8 * Math.max(0, (uses.get(word) ?? 0) - 2)) / (tools.length + 10)),
    nameUses: new Map(),
    size: tools.length,
  };
  const jobs = tools.map((tool, at) =>
    readJob(
      tool,
      descriptions[at] as string[],
      ownSentences[at] as string[],
      spellings[at] as string[],
      prefix,
      server,
    ),
  );
  uses = countOccurrences(jobs.map(({ text }) => text));
  server.nameUses = countOccurrences(jobs.map(({ name }) => name));
  for (const job of jobs) {
    for (const word of job.text) {
      const emphasis = job.name.includes(word) ? 2 : job.lead.includes(word) ? 1 : 0.5;
      addScaled(job.meaning, directionOf(word), emphasis * server.weigh(word));
    }
    normalize(job.meaning);
  }
  return jobs;
}
