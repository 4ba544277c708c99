// A stricter input schema is breaking, unless one of these checks shows that it only states what already held in
// practice.
import { allSchemas, propertiesOf, requiredOf } from "../../../model/json-schema.js";
import { nameWords, wordSet } from "../../../model/words.js";
import { asText, isObject, type Json, type JsonObject, listOf, own } from "../../../shared/json.js";
import { asSchema, type Budget } from "./document.js";
import { constraintsOf } from "./equivalence.js";
import { BOUNDS, type Bound, filterValues, KINDS, type Kind, kindOf, valueMeetsBound } from "./values.js";

/** What the old schema told callers about a value, apart from its constraints. */
export interface Guidance {
  description: string;
  /** Its default and its examples. */
  samples: Json[];
}

export const NO_GUIDANCE: Guidance = { description: "", samples: [] };
const LONGEST_DESCRIPTION = 4_000;

/** An alternative or an array's item is usually described on the parameter that holds it, which is `inherited`. */
export function guidanceOf(schema: JsonObject, inherited: Guidance): Guidance {
  const description = typeof schema.description === "string" ? schema.description : inherited.description;
  const samples = [schema.default ?? null, ...listOf(schema.examples)].filter((sample) => sample !== null);
  return {
    description: description.slice(0, LONGEST_DESCRIPTION),
    samples: samples.length > 0 ? samples : inherited.samples,
  };
}

/** One value's schema before and after it became stricter. */
export interface Narrowing {
  was: JsonObject;
  now: JsonObject;
  place: { name: string };
  guidance: Guidance;
}

const COUNTED = wordSet("id ids number count page limit index offset line port year results size top max num");
const STARTS_AT_ZERO = wordSet("offset skip start index retry");
/** An upper bound this high only guards against absurd input, and no ordinary call comes near it. */
const GENEROUS = { number: 2 ** 31 - 1, size: 10_000 };
const CROSS_FIELD = wordSet("dependentRequired dependentSchemas dependencies if then else not");

function termsOf(description: string): string[] {
  return description.match(/-?\w+(?:[.+-]\w+)*|,/g) ?? [];
}

function hasWord({ place }: Narrowing, words: Set<string>): boolean {
  return nameWords(place.name.split(".").at(-1) ?? "").some((word) => words.has(word));
}

/** The numbers in "max 100", "at least 2" and "1 to 50". */
function statedLimits(description: string): number[] {
  const single =
    /\b(?:(?:min|max)(?:imum)?(?: value| length)?(?: is| of)?|at least|at most|up to)[ :=.]{1,3}(-?\d{1,20}(?:\.\d+)?)/gi;
  const range = /(-?\d{1,20}(?:\.\d+)?) ?(?:-|–|to|and) ?(\d{1,20}(?:\.\d+)?)/g;
  return [single, range].flatMap((pattern) =>
    [...description.matchAll(pattern)].flatMap((match) => match.slice(1).map(Number)),
  );
}

function isFirstSanityBound(narrowing: Narrowing, bound: Bound, limit: Json | undefined): boolean {
  const { was, now, guidance } = narrowing;
  const keywords = [bound.inclusive, bound.exclusive ?? bound.inclusive];
  if (keywords.some((keyword) => was[keyword] !== undefined) || typeof limit !== "number") return false;
  const meets = (value: Json): boolean => valueMeetsBound(value, bound, now);
  if (!guidance.samples.every(meets)) return false;
  const isNumeric = bound.exclusive !== undefined;
  const description = guidance.description.replace(/(?<=\d),(?=\d{3})/g, "");
  const numbers = termsOf(description).map(Number).filter(Number.isFinite);
  // "Use 0 for no limit" names a value that the bound now refuses.
  if (isNumeric && !numbers.every(meets)) return false;
  if (statedLimits(description).includes(limit)) return true;
  if (bound.sign === -1) return limit >= (isNumeric ? GENEROUS.number : GENEROUS.size);
  if (!isNumeric) return limit <= 1 && !/(?<!non-|not be )\b(?:empty|blank)\b/i.test(guidance.description);
  return meets(hasWord(narrowing, STARTS_AT_ZERO) ? 0 : 1);
}

/** An object that named none of its properties, and put no limit on their values. */
export function isFreeForm(schema: JsonObject): boolean {
  return (
    Object.keys(propertiesOf(schema)).length === 0 &&
    schema.patternProperties === undefined &&
    constraintsOf(asSchema(schema.additionalProperties)).length === 0
  );
}

/** Closing refuses only undeclared names. That breaks a map or a free-form object, whose names are all undeclared. */
function closesDeclaredObject({ was, now, place }: Narrowing): boolean {
  const isMap = constraintsOf(asSchema(was.additionalProperties)).length > 0;
  return !isMap && (place.name === "" || Object.keys(propertiesOf(now)).length > 0);
}

function patternFitsExamples({ guidance }: Narrowing, pattern: Json | undefined, budget: Budget): boolean {
  const quoted = [...guidance.description.matchAll(/(?<!\w)(['"`])([^'"`]{1,100})\1/g)].map((match) => match[2]);
  const examples = [...quoted, ...guidance.samples].filter((sample) => typeof sample === "string");
  return typeof pattern === "string" && examples.length > 0 && budget.matchesAll(pattern, examples);
}

/** Whether a keyword that now refuses some arguments is unlikely to refuse a real call. */
export function keywordOnlyTightens(narrowing: Narrowing, keyword: string, budget: Budget): boolean {
  const [before, after] = [narrowing.was[keyword], narrowing.now[keyword]];
  const bound = BOUNDS.get(keyword);
  if (bound) return isFirstSanityBound(narrowing, bound, after);
  if (keyword === "additionalProperties" || keyword === "unevaluatedProperties")
    return after === false && closesDeclaredObject(narrowing);
  if (keyword === "items")
    return after !== false && !Array.isArray(before) && constraintsOf(asSchema(before)).length === 0;
  if (before !== undefined) return false;
  if (keyword === "pattern") return patternFitsExamples(narrowing, after, budget);
  if (CROSS_FIELD.has(keyword)) return descriptionsStateRule(narrowing, { [keyword]: after });
  return keyword === "format";
}

/** A first `type`, or `integer` for a number that counts or identifies something. */
export function typeOnlyTightens(narrowing: Narrowing, before: Kind[], after: Kind[]): boolean {
  const { samples, description } = narrowing.guidance;
  if (after.length === 0 || !samples.every((sample) => after.includes(kindOf(sample)))) return false;
  if (before.length === KINDS.length) return !/\bany\b/i.test(description);
  const lost = before.filter((kind) => !after.includes(kind));
  return lost.join() === "fraction" && hasWord(narrowing, COUNTED);
}

/** Whether the old description listed these values, and no others. */
export function descriptionListsValues({ guidance }: Narrowing, values: Json[]): boolean {
  const { description, samples } = guidance;
  const allowed = new Set(values.filter((value) => value !== null).map(asText));
  const terms = termsOf(description.replace(/,? (?:or|and) |[|/]/g, ","));
  const isBesideValue = (at: number): boolean =>
    [-1, 1].some((side) => terms[at + side] === "," && allowed.has(terms[at + 2 * side] ?? ""));
  const marked = [...description.matchAll(/(?<!\w)['"`]([\w.+-]+)['"`]|^ *[-*] (\w+)/gm)].map(
    (match) => match[1] ?? match[2] ?? "",
  );
  const listed = new Set([...terms.filter((term, at) => allowed.has(term) || isBesideValue(at)), ...marked]);
  return (
    allowed.size > 0 &&
    listed.size === allowed.size &&
    [...listed].every((term) => allowed.has(term)) &&
    !/\be\.g\b|\betc\b|example|such as/i.test(description) &&
    filterValues(samples, "not in", values).length === 0
  );
}

/** Whether the description of a free-form object named a property that the schema now requires. */
export function descriptionNames({ was, guidance }: Narrowing, name: string): boolean {
  return isFreeForm(was) && termsOf(guidance.description).includes(name);
}

/** The properties that a rule such as "`a` or `b` is required" is about. */
function namesIn(rule: JsonObject): Set<string> {
  const dependents = [rule.dependentRequired, rule.dependentSchemas, rule.dependencies].filter(isObject);
  return new Set([
    ...dependents.flatMap((dependent) => Object.entries(dependent).flat(2)).filter((name) => typeof name === "string"),
    ...allSchemas(rule).flatMap(({ schema }) => [...requiredOf(schema), ...Object.keys(propertiesOf(schema))]),
  ]);
}

/** Whether the old descriptions already tied together the properties that a new rule ties together. */
function descriptionsStateRule(narrowing: Narrowing, rule: JsonObject): boolean {
  const names = namesIn(rule);
  const tied = new Set<string>();
  for (const name of names) {
    if (descriptionNames(narrowing, name)) tied.add(name);
    const { description } = guidanceOf(asSchema(own(narrowing.was.properties, name)), NO_GUIDANCE);
    if (!/requir|must|cannot|either|only|exclusive/i.test(description)) continue;
    for (const other of termsOf(description)) if (other !== name && names.has(other)) tied.add(name).add(other);
  }
  return names.size > 0 && tied.size === names.size;
}

/** For a free-form object, it is enough that one alternative is the shape that its description gave. */
export function descriptionsStateAlternatives(narrowing: Narrowing, branches: Json[]): boolean {
  const choices = isFreeForm(narrowing.was) ? branches.map((branch) => [branch]) : [branches];
  return choices.some((anyOf) => descriptionsStateRule(narrowing, { anyOf }));
}
