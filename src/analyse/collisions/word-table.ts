import { readDataFile } from "../../shared/data-file.js";
import { hashWord } from "./spelling.js";

// word-vectors.bin, little-endian: the number of words (4 bytes), their hashes in ascending order (4 bytes each),
// then a row for each: its weight (1 byte) and its direction (half a byte for each dimension).
export const WORD_TABLE_FILE = "word-vectors.bin";
export const WIDTH = 128;
export const ROW_BYTES = 1 + WIDTH / 2;
/** The stored weight of a typical word. */
export const UNIT_WEIGHT = 100;

let table: Buffer | undefined;

/** A word's row, searched in place: nothing is parsed when the table loads. */
export function findRow(word: string): Uint8Array | undefined {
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
