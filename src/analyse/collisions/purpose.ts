import { requiredOf } from "../../model/json-schema.js";
import type { Tool } from "../../model/tool.js";
import { type Parameter, parametersOf } from "./parameters.js";
import { countOccurrences, retirementOf, sentencesOf } from "./sentences.js";
import { actionsOf, isForm, isFormat, isListedVerb, isStopWord, overlap, readWords, type Word } from "./terms.js";

/** What a tool does, as far as its definition says. The examples are for `list_team_events_simple`. */
export interface Purpose {
  tool: Tool;
  server: ServerStyle;
  sentences: string[];
  /** The sentences in which the tool calls itself deprecated or an alias. */
  retirement: string[];
  /** The first sentence that is not boilerplate: "Get the events of a team, with their dates". */
  opening: string;
  /** Every term of the name, but for the server's prefix. */
  name: string[];
  verb: string | undefined;
  /** What the verb of the name does, or else that of the opening. */
  actions: string[];
  openingActions: string[];
  /** What the name is about: team, event. */
  subject: string[];
  /** The terms of the name that give a level of detail, a format or a version: simple. */
  forms: string[];
  /** The terms of the opening after its verb: event, team, date. */
  statement: string[];
  /** The part of `statement` before any options: event, team. */
  core: string[];
  /** The part of `core` that the verb acts on: event. */
  object: string[];
  /** The terms of `subject` that are in the plural: event. */
  plurals: string[];
  isAboutMany: boolean;
  parameters: Parameter[];
}

/** What a server repeats across its tools, and so tells none of them apart. */
export interface ServerStyle {
  prefix: Set<string>;
  boilerplate: Set<string>;
}

const LONGEST_NAME = 120;
const LONGEST_OPENING = 300;
/** A sentence, or a word of a name, must be in this many tools to be part of the server's style. */
const LEAST_REPEATS = 4;
const PREFIX_SHARE = 0.75;
const MORE_THAN_A_WORD = /\S \S|[^ -~]{4}/;
/** Labels such as `[Beta]` or `Vendor | `, and empty openings such as "This tool will". */
const PREAMBLE =
  /^[^\p{L}\d]*(?:\w[\w ]{0,30}(?:\]|\|)\W*)?(?:(?:use )?this (?:tool|function|endpoint|method)(?: is used)?|use this|a? ?tools?\b)?(?: (?:will|to|that|for|allows you to|lets you|can)\b)?/iu;
const EXCLUSION = /\b(?:excluding|except)\b.*/;
const OPTIONS =
  /[,;，]| - |(?<!associated) (?:with|including|optionally|such as|so that|and its|and their)\b| as (?:an? )?(?:json|html|markdown|plain|text)/i;
const PREPOSITIONS = new Set(
  "to from by as for in of on with into about at within that using via based across matching near".split(" "),
);
/** "Get a list of users" acts on users. */
const FRAME = new Set(["list", "data"]);

const termsIn = (words: Word[]): string[] => words.map(({ term }) => term);
/** `v2_1` is one version, and is read as `v21`. */
const nameOf = (tool: Tool): Word[] => readWords(tool.name.slice(0, LONGEST_NAME).replace(/(v\d+)[._](?=\d)/gi, "$1"));

/** The telling words before the first preposition that follows one. */
function objectIn(words: Word[], isTelling: (word: Word) => boolean): Word[] {
  const start = words.findIndex((word) => isTelling(word) && !FRAME.has(word.term));
  const end = words.findIndex(({ term }, at) => at > start && PREPOSITIONS.has(term));
  return start < 0 ? [] : words.slice(start, end < 0 ? undefined : end).filter(isTelling);
}

/**
 * The verb of a name. Many nouns are also verbs, so unless the name starts with one, the description's opening decides.
 */
function verbOf(name: string[], openingVerb: string | undefined): string | undefined {
  const [first = ""] = name;
  if (isListedVerb(first)) return first;
  const agreeing = name.find((term) => overlap(actionsOf(term), actionsOf(openingVerb)));
  return agreeing ?? name.find(isListedVerb);
}

/** Where the forms of a name are. A number at its end counts as a version. */
function isFormAt(name: string[], at: number): boolean {
  const term = name[at] as string;
  return isForm(term) || (at === name.length - 1 && (isFormat(term) || /^\d+$/.test(term)));
}

function ownNameOf(tool: Tool, { prefix }: ServerStyle): Word[] {
  const words = nameOf(tool).filter(({ term }) => !prefix.has(term));
  // `get_user_by_id` is another way to write `get_user`.
  return /by[\W_]?id$/i.test(tool.name) &&
    !words.some(({ isPlural }) => isPlural) &&
    requiredOf(tool.inputSchema).length > 0
    ? words.slice(0, -2)
    : words;
}

/** An opening's verb, its words after the verb, and those of them that come before any options. */
function parseOpening(opening: string, name: string[]): { verb?: string; words: Word[]; core: Word[] } {
  const text = opening.slice(0, LONGEST_OPENING).replace(PREAMBLE, "").replace(EXCLUSION, "").toLowerCase();
  const words = readWords(text);
  const core = readWords(text.replace(/\(.*?\)/g, "").split(OPTIONS, 1)[0] as string);
  const first = words[0]?.term ?? "";
  return isListedVerb(first) || name.includes(first)
    ? { verb: first, words: words.slice(1), core: core.slice(1) }
    : { words, core };
}

/** `get_users` and `list_users` have one action. `Purpose.isAboutMany` tells them from `get_user`. */
function comparableActions(verb: string | undefined): string[] {
  return actionsOf(verb).map((action) => (action === "list" ? "get" : action));
}

export function readPurpose(tool: Tool, server: ServerStyle, sentences = sentencesOf(tool)): Purpose {
  const isTelling = ({ term, isPlural }: Word) =>
    (!isStopWord(term) || (term === "tool" && isPlural)) && !isForm(term) && !server.prefix.has(term);
  const nameWords = ownNameOf(tool, server);
  const name = termsIn(nameWords);
  const opening = sentences.find((text) => !server.boilerplate.has(text) && MORE_THAN_A_WORD.test(text)) ?? "";
  const told = parseOpening(opening, name);
  const verb = verbOf(name, told.verb);
  const rest = nameWords.filter((_, at) => at !== name.indexOf(verb ?? "") && !isFormAt(name, at));
  const subject = rest.filter(isTelling);
  const head = objectIn(rest, isTelling).at(-1);
  const object = objectIn(told.core, isTelling);
  // A name like `users_get` is plural whatever it returns, so the description's opening decides. Without one, only the
  // verb counts.
  const counted = object.findLast(({ term }) => name.includes(term)) ?? object.at(-1) ?? (opening ? head : undefined);
  const start = termsIn(told.words.slice(0, 3));
  const isListing = actionsOf(verb).includes("list");
  const saysList = told.verb === "list" || start.slice(0, 2).includes("list");
  return {
    tool,
    server,
    sentences,
    retirement: retirementOf(sentences),
    opening,
    name,
    verb,
    actions: comparableActions(verb ?? told.verb),
    openingActions: comparableActions(told.verb),
    subject: termsIn(subject),
    forms: name.filter((_, at) => isFormAt(name, at)),
    statement: termsIn(told.words.filter(isTelling)),
    core: termsIn(told.core.filter(isTelling)).filter((term) => !FRAME.has(term) && term !== "id"),
    object: termsIn(object),
    plurals: termsIn(subject.filter((word) => word.isPlural || (word === head && isListing))),
    isAboutMany:
      isListing ||
      ((verb === "search" || verb === "query") && !name.includes("and")) ||
      saysList ||
      (!!counted?.isPlural && !start.includes("specific")),
    parameters: parametersOf(tool),
  };
}

/** The words that most names start with, such as `slack` or `mcp_acme`. */
function prefixOf(names: string[][]): Set<string> {
  const prefix = new Set<string>();
  const least = Math.max(LEAST_REPEATS, PREFIX_SHARE * names.length);
  for (let at = 0; at === prefix.size; at++)
    for (const [term, uses] of countOccurrences(names.map((name) => name.slice(at, at + 1))))
      if (uses >= least && !isListedVerb(term)) prefix.add(term);
  return prefix;
}

/** Reads the tools of one server. */
export function readPurposes(tools: readonly Tool[]): Purpose[] {
  const descriptions = tools.map(sentencesOf);
  const repeated = [...countOccurrences(descriptions)].filter(([, uses]) => uses >= LEAST_REPEATS);
  const server = {
    prefix: prefixOf(tools.map((tool) => termsIn(nameOf(tool)))),
    boilerplate: new Set(repeated.map(([sentence]) => sentence)),
  };
  return tools.map((tool, at) => readPurpose(tool, server, descriptions[at]));
}
