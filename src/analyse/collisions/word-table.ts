import { readDataFile } from "../../shared/data-file.js";
import { baseForms, hashWord } from "./spelling.js";
import { normalize } from "./vector.js";

// word-vectors.bin, little-endian: the number of words (4 bytes), their hashes in ascending order (4 bytes each),
// then a row for each: its weight (1 byte) and its direction (half a byte for each dimension).
export const WORD_TABLE_FILE = "word-vectors.bin";
export const WIDTH = 128;
export const ROW_BYTES = 1 + WIDTH / 2;
/** The stored weight of a typical word. */
export const UNIT_WEIGHT = 100;

const MOST_REMEMBERED = 20_000;
/** A pair of ideographs says less than a word. */
const IDEOGRAPH_WEIGHT = 0.6;

let table: Buffer | undefined;
const remembered = new Map<string, Float32Array>();

/** A word's row, searched in place: nothing is parsed when the table loads. */
function findRow(word: string): Uint8Array | undefined {
  table ??= readDataFile(WORD_TABLE_FILE);
  const count = table.readInt32LE(0);
  const wanted = hashWord(word);
  for (let low = 0, high = count; low < high; ) {
    const middle = (low + high) >> 1;
    const hash = table.readInt32LE(4 + 4 * middle);
    if (hash === wanted) {
      const start = 4 + 4 * count + middle * ROW_BYTES;
      return table.subarray(start, start + ROW_BYTES);
    }
    if (hash < wanted) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

/** A word that the table lacks gets a direction of its own, unrelated to any other. */
function unpack(word: string): Float32Array {
  const row = findRow(word) ?? baseForms(word).map(findRow).find(Boolean);
  const vector = new Float32Array(WIDTH);
  let noise = hashWord(word);
  for (let at = 0; at < WIDTH / 2; at++) {
    noise = Math.imul(noise ^ (noise >>> 15), 0x2c1b3c6d) + 1;
    const levels = row ? (row[1 + at] as number) : (noise >>> 16) & 255;
    vector[2 * at] = (levels & 15) - 7.5;
    vector[2 * at + 1] = (levels >> 4) - 7.5;
  }
  const unlistedWeight = word.charCodeAt(0) > 255 ? IDEOGRAPH_WEIGHT : 1;
  return normalize(vector, row ? (row[0] as number) / UNIT_WEIGHT : unlistedWeight);
}

/** The word's meaning. Its length is how much the word says about a text: about 1 for a typical word. */
export function vectorOf(word: string): Float32Array {
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  const vector = remembered.get(word) ?? unpack(word);
  remembered.set(word, vector);
  return vector;
}
