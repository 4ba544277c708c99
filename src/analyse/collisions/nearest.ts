// Which tools are near in meaning. Nearness is a fact to show, and is never evidence of a collision.
import type { Tool } from "../../model/tool.js";
import { type Purpose, readPurposes } from "./purpose.js";
import { overlap, termsOf } from "./terms.js";
import { addScaled, dot, normalize } from "./vector.js";
import { vectorOf, WIDTH } from "./word-table.js";

/** How much a term counts, by where it first appears. */
const EMPHASIS = { name: 2, opening: 1, description: 0.7, parameter: 0.8 };
const SENTENCES_READ = 3;
const LONGEST_TEXT = 360;
const MOST_PARAMETER_TERMS = 16;
/** The share of the list's average that is taken from each tool, since what all tools say tells none apart. */
const CENTRING = 0.9;
/** Vectors put `create_issue` beside `delete_issue`, so plain signs of one job add to the cosine. */
const BONUS = { action: 0.12, inputs: 0.08, number: 0.04 };

interface Meaning {
  purpose: Purpose;
  direction: Float32Array;
  /** The direction away from the rest of the list. */
  centred: Float32Array;
  actions: string[];
  required: number;
}

export interface Neighbour {
  purpose: Purpose;
  /** Of the two tools alone, so that it means the same in every list. */
  cosine: number;
}

function directionOf({ name, opening, sentences, server, parameters }: Purpose): Float32Array {
  const read = (text: string) => termsOf(text.slice(0, LONGEST_TEXT).toLowerCase());
  const own = sentences.filter((sentence) => !server.boilerplate.has(sentence)).slice(0, SENTENCES_READ);
  const parts: [string[], number][] = [
    [parameters.flatMap(({ terms }) => terms).slice(0, MOST_PARAMETER_TERMS), EMPHASIS.parameter],
    [read(own.join(" ")), EMPHASIS.description],
    [read(opening), EMPHASIS.opening],
    [read(name.join(" ")), EMPHASIS.name],
  ];
  const sum = new Float32Array(WIDTH);
  for (const [term, emphasis] of new Map(parts.flatMap(([terms, weight]) => terms.map((term) => [term, weight]))))
    addScaled(sum, vectorOf(term), emphasis);
  return normalize(sum);
}

function readMeanings(purposes: readonly Purpose[]): Meaning[] {
  const directions = purposes.map(directionOf);
  const average = new Float32Array(WIDTH);
  // The 3 keeps the average small in a short list, where it is mostly the two tools that are compared.
  for (const direction of directions) addScaled(average, direction, 1 / (purposes.length + 3));
  return purposes.map((purpose, at) => {
    const direction = directions[at] as Float32Array;
    const centred = direction.slice();
    addScaled(centred, average, -CENTRING);
    return {
      purpose,
      direction,
      centred: normalize(centred),
      actions: [...purpose.actions, ...purpose.openingActions],
      required: purpose.parameters.filter(({ isRequired }) => isRequired).length,
    };
  });
}

function nearnessOf(a: Meaning, b: Meaning): number {
  return (
    dot(a.centred, b.centred) +
    (overlap(a.actions, b.actions) ? BONUS.action : 0) +
    (a.required === b.required ? BONUS.inputs : 0) +
    (a.purpose.isAboutMany === b.purpose.isAboutMany ? BONUS.number : 0)
  );
}

/** For each of `wanted`, the `count` nearest of `candidates`, nearest first. Both are parts of `purposes`. */
export function findNeighbours(
  purposes: readonly Purpose[],
  wanted: ReadonlySet<Purpose>,
  candidates: ReadonlySet<Purpose>,
  count: number,
): Map<Purpose, Neighbour[]> {
  const meanings = wanted.size > 0 && candidates.size > 0 ? readMeanings(purposes) : [];
  const others = meanings.filter(({ purpose }) => candidates.has(purpose));
  const nearestTo = (meaning: Meaning): Neighbour[] => {
    const nearest: { other: Meaning; nearness: number }[] = [];
    for (const other of others) {
      const nearness = nearnessOf(meaning, other);
      if (other === meaning || nearness <= (nearest[count - 1]?.nearness ?? -Infinity)) continue;
      nearest.push({ other, nearness });
      nearest.sort((x, y) => y.nearness - x.nearness).splice(count);
    }
    return nearest.map(({ other }) => ({ purpose: other.purpose, cosine: dot(meaning.direction, other.direction) }));
  };
  return new Map(meanings.filter(({ purpose }) => wanted.has(purpose)).map((one) => [one.purpose, nearestTo(one)]));
}

/** The names of the `count` tools that are nearest to each tool of `of`, nearest first. */
export function nearestNeighbours(tools: readonly Tool[], count: number, of = tools): Map<string, string[]> {
  const purposes = readPurposes(tools);
  const names = new Set(of.map(({ name }) => name));
  const wanted = new Set(purposes.filter(({ tool }) => names.has(tool.name)));
  return new Map(
    [...findNeighbours(purposes, wanted, new Set(purposes), count)].map(([{ tool }, neighbours]) => [
      tool.name,
      neighbours.map(({ purpose }) => purpose.tool.name),
    ]),
  );
}
