import { propertiesOf } from "../../model/json-schema.js";
import type { Tool } from "../../model/tool.js";
import { splitWords } from "../../model/words.js";
import { append } from "../../shared/pairing.js";

/** A removed tool is compared only with this many added ones, those that share its rarest traits. */
const CANDIDATES = 24;
const FILLER = new Set(["a", "an", "the", "of", "in", "on", "to", "for", "and", "or", "with", "this", "is", "it"]);
const SYNONYMS = [
  ["get", "fetch", "read", "retrieve", "show"],
  ["search", "find", "query", "lookup"],
  ["create", "add", "new"],
  ["update", "edit", "modify"],
  ["delete", "remove"],
  ["run", "execute", "exec"],
];

interface Traits {
  name: Set<string>;
  description: Set<string>;
  parameters: Set<string>;
  /** The schema's text, if it says enough to identify a tool. */
  schema: string;
}

function wordsOf(text: string): Set<string> {
  return new Set(splitWords(text.slice(0, 2_000)).filter((word) => !FILLER.has(word)));
}

function traitsOf({ name, description, inputSchema }: Tool): Traits {
  const parameters = new Set(Object.keys(propertiesOf(inputSchema)));
  return {
    name: wordsOf(name),
    description: wordsOf(description.replaceAll(name, "")),
    parameters,
    schema: parameters.size > 0 ? JSON.stringify(inputSchema.properties) : "",
  };
}

function shared(a: Set<string>, b: Set<string>): number {
  let count = 0;
  for (const item of a) if (b.has(item)) count++;
  return count;
}

/** Two empty sets are alike. */
function likeness(a: Set<string>, b: Set<string>): number {
  const common = shared(a, b);
  return a.size + b.size === 0 ? 1 : common / (a.size + b.size - common);
}

/** Whether two names differ at most in their choice among synonyms. */
function sameWords(a: Set<string>, b: Set<string>): boolean {
  const meanings = (words: Set<string>): Set<string> =>
    new Set([...words].map((word) => SYNONYMS.find((group) => group.includes(word))?.[0] ?? word));
  return a.size > 0 && likeness(meanings(a), meanings(b)) === 1;
}

/** 0 if the two are different tools, else higher for a surer match. */
function renameScore(old: Traits, current: Traits): number {
  const name = likeness(old.name, current.name);
  const parameters = likeness(old.parameters, current.parameters);
  const described = old.description.size > 0 && current.description.size > 0;
  const description = described ? likeness(old.description, current.description) : 0;
  const sameSchema = old.schema !== "" && old.schema === current.schema;
  const synonymous = sameWords(old.name, current.name);
  const nameExtended = name > 0 && shared(old.name, current.name) === Math.min(old.name.size, current.name.size);
  // The descriptions of `star_repo` and `fork_repo` may differ only in the same word as their names. That is no rename.
  const namesItsOwnJob = (a: Traits, b: Traits): boolean =>
    [...a.name].some((word) => a.description.has(word) && !b.description.has(word) && !b.name.has(word));
  const isRename =
    (name === 1 && old.name.size > 0) ||
    (description === 1 && (parameters >= 0.3 || name > 0)) ||
    (description >= 0.7 &&
      parameters >= 0.5 &&
      (synonymous || !(namesItsOwnJob(old, current) && namesItsOwnJob(current, old)))) ||
    (nameExtended && parameters >= 0.5 && (description >= 0.4 || !described)) ||
    (synonymous && (sameSchema || (parameters >= 0.5 && description >= 0.4)));
  return isRename ? name + description + parameters : 0;
}

function searchKeys({ name, description }: Traits): string[] {
  return [[...name].join(" "), [...description].join(" "), ...[...name].map((word) => `_${word}`), ...description];
}

/** Which removed tools live on under an added name. */
export function findRenames(removed: readonly Tool[], added: readonly Tool[]): Map<Tool, Tool> {
  const renames = new Map<Tool, Tool>();
  if (removed.length === 0 || added.length === 0) return renames;
  const index = new Map<string, [Tool, Traits][]>();
  for (const tool of added) {
    const traits = traitsOf(tool);
    for (const key of searchKeys(traits)) append(index, key, [tool, traits]);
  }
  const matches: { from: Tool; to: Tool; score: number }[] = [];
  for (const from of removed) {
    const traits = traitsOf(from);
    const lists = searchKeys(traits).map((key) => index.get(key) ?? []);
    const candidates = new Map<Tool, Traits>();
    for (const list of lists.sort((a, b) => a.length - b.length))
      for (const [to, other] of list.slice(0, CANDIDATES - candidates.size)) candidates.set(to, other);
    for (const [to, other] of candidates) {
      const score = renameScore(traits, other);
      if (score > 0) matches.push({ from, to, score });
    }
  }
  const taken = new Set<Tool>();
  for (const { from, to } of matches.sort((a, b) => b.score - a.score)) {
    if (renames.has(from) || taken.has(to)) continue;
    renames.set(from, to);
    taken.add(to);
  }
  return renames;
}
