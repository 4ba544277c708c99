// Which tools are near in meaning. Nearness is a fact to show, and is never evidence of a collision.
import type { Tool } from "../../model/tool.js";
import { type Purpose, readPurposes } from "./purpose.js";
import { overlap, termsOf } from "./terms.js";
import { addScaled, dot, normalize } from "./vector.js";
import { vectorOf, WIDTH } from "./word-table.js";

/** How much a term counts, by the most prominent place that has it. */
const EMPHASIS = { name: 1.8, opening: 1, description: 0.7, input: 0.6 };
const LONGEST_TEXT = 360;
const LONGEST_HINT = 100;
const MOST_INPUT_TERMS = 28;
/**
 * The share of the list's average vector that is subtracted from each tool, since what all tools say tells none apart.
 */
const CENTRING = 0.9;
/**
 * Word vectors put `create_issue` beside `delete_issue`, so direct signs of the same job earn a bonus on top of the
 * cosine.
 */
const BONUS = { action: 0.2, required: 0.3, number: 0.07 };

export interface Meaning {
  purpose: Purpose;
  /** The terms of the name and the opening. */
  headline: string[];
  inputs: string[];
  /** Every term, with its emphasis. */
  terms: Map<string, number>;
  direction: Float32Array;
  /** The direction away from the rest of the list. */
  centred: Float32Array;
  actions: string[];
  required: number;
}

export interface Neighbour {
  other: Meaning;
  nearness: number;
}

const read = (text: string, longest = LONGEST_TEXT): string[] => termsOf(text.slice(0, longest).toLowerCase());

function readMeaning(purpose: Purpose): Meaning {
  const { name, opening, sentences, server, parameters } = purpose;
  const description = sentences.filter((sentence) => !server.boilerplate.has(sentence)).join(" ");
  let inputs = parameters.flatMap(({ terms }) => terms);
  for (const { hint } of parameters) if (inputs.length < MOST_INPUT_TERMS) inputs.push(...read(hint, LONGEST_HINT));
  inputs = inputs.slice(0, MOST_INPUT_TERMS);
  const [named, opened] = [read(name.join(" ")), read(opening)];
  const terms = new Map<string, number>();
  for (const term of inputs) terms.set(term, EMPHASIS.input);
  for (const term of read(description)) terms.set(term, EMPHASIS.description);
  for (const term of opened) terms.set(term, EMPHASIS.opening);
  for (const term of named) terms.set(term, EMPHASIS.name);
  const direction = new Float32Array(WIDTH);
  terms.forEach((emphasis, term) => {
    addScaled(direction, vectorOf(term), emphasis);
  });
  return {
    purpose,
    headline: named.concat(opened),
    inputs,
    terms,
    direction: normalize(direction),
    centred: direction.slice(),
    actions: [...purpose.actions, ...purpose.openingActions],
    required: parameters.filter(({ isRequired }) => isRequired).length,
  };
}

function readMeanings(purposes: readonly Purpose[]): Meaning[] {
  const meanings = purposes.map(readMeaning);
  const average = new Float32Array(WIDTH);
  // The 3 keeps the average small in a short list, where it is mostly the two tools that are compared.
  for (const { direction } of meanings) addScaled(average, direction, 1 / (purposes.length + 3));
  for (const { centred } of meanings) {
    addScaled(centred, average, -CENTRING);
    normalize(centred);
  }
  return meanings;
}

function nearnessOf(a: Meaning, b: Meaning): number {
  return (
    dot(a.centred, b.centred) +
    (overlap(a.actions, b.actions) ? BONUS.action : 0) +
    (a.required === b.required ? BONUS.required : 0) +
    (a.purpose.isAboutMany === b.purpose.isAboutMany ? BONUS.number : 0)
  );
}

/** For each of `wanted`, the `count` nearest of `candidates`, nearest first. Both are parts of `purposes`. */
export function findNeighbours(
  purposes: readonly Purpose[],
  wanted: ReadonlySet<Purpose>,
  candidates: ReadonlySet<Purpose>,
  count: number,
): Map<Meaning, Neighbour[]> {
  const meanings = wanted.size > 0 && candidates.size > 0 ? readMeanings(purposes) : [];
  const others = meanings.filter(({ purpose }) => candidates.has(purpose));
  const nearestTo = (meaning: Meaning): Neighbour[] => {
    const nearest: Neighbour[] = [];
    for (const other of others) {
      const nearness = nearnessOf(meaning, other);
      if (other === meaning || nearness <= (nearest[count - 1]?.nearness ?? -Infinity)) continue;
      nearest.push({ other, nearness });
      nearest.sort((x, y) => y.nearness - x.nearness).splice(count);
    }
    return nearest;
  };
  return new Map(meanings.filter(({ purpose }) => wanted.has(purpose)).map((one) => [one, nearestTo(one)]));
}

/** The names of the `count` tools that are nearest to each tool of `of`, nearest first. */
export function nearestNeighbours(tools: readonly Tool[], count: number, of = tools): Map<string, string[]> {
  const purposes = readPurposes(tools);
  const names = new Set(of.map(({ name }) => name));
  const wanted = new Set(purposes.filter(({ tool }) => names.has(tool.name)));
  return new Map(
    [...findNeighbours(purposes, wanted, new Set(purposes), count)].map(([{ purpose }, neighbours]) => [
      purpose.tool.name,
      neighbours.map(({ other }) => other.purpose.tool.name),
    ]),
  );
}
