import { readDataFile } from "../../shared/data-file.js";
import { NO_TOKEN, openVocabulary, type RankOf } from "./vocabulary.js";

/** o200k's way of cutting text into pieces. Merging is quadratic, so runs far longer than any word are cut too. */
function splitter(letter: string, digit: string, upper: string, lower: string, space: string): RegExp {
  const [any, some] = ["{0,64}", "{1,64}"];
  const word = `(?:[${upper}]${any}[${lower}]${some}|[${upper}]${some})(?:'(?:[sSſdDmMtT]|[lL]{2}|[vVrR][eE]))?`;
  const pieces = [
    `[^\\r\\n${letter}${digit}]?${word}`,
    `[${digit}]{1,3}`,
    ` ?[^${space}${letter}${digit}]${some}[\\r\\n/]${any}`,
    `[${space}]${any}[\\r\\n]${some}`,
    `[${space}]${some}(?![^${space}])`,
    `[${space}]${some}`,
  ];
  return new RegExp(pieces.join("|"), "gu");
}

// Compiling Unicode's classes takes longer than counting a usual list.
const ASCII_PIECES = splitter("A-Za-z", "0-9", "A-Z", "a-z", "\\s");
let unicodePieces: RegExp | undefined;

function piecesOf(text: string): string[] {
  if (!/[\u0080-\uffff]/.test(text)) return text.match(ASCII_PIECES) ?? [];
  const caseless = "\\p{Lm}\\p{Lo}\\p{M}";
  unicodePieces ??= splitter("\\p{L}", "\\p{N}", `\\p{Lu}\\p{Lt}${caseless}`, `\\p{Ll}${caseless}`, "\\p{White_Space}");
  return text.match(unicodePieces) ?? [];
}

let vocabulary: RankOf | undefined;
const knownPieces = new Map<string, number>();

/** o200k tokens. Special tokens such as `<|endoftext|>` count as ordinary text. */
export function countTokens(text: string): number {
  let total = 0;
  for (const piece of piecesOf(text)) {
    let count = knownPieces.get(piece);
    if (count === undefined) {
      count = mergePairs(Buffer.from(piece));
      if (knownPieces.size > 100_000) knownPieces.clear();
      knownPieces.set(piece, count);
    }
    total += count;
  }
  return total;
}

// For each part of the piece being merged: where it starts, and the rank of it joined with the next.
const starts = new Int32Array(2048);
const ranks = new Int32Array(2048);

/** Byte-pair encoding, keeping only the number of parts. */
function mergePairs(bytes: Uint8Array): number {
  vocabulary ??= openVocabulary(readDataFile("o200k.bin"));
  const rankOf = vocabulary;
  if (rankOf(bytes, 0, bytes.length) !== NO_TOKEN) return 1;
  let parts = bytes.length;
  const rankPair = (part: number): void => {
    ranks[part] = part + 1 < parts ? rankOf(bytes, starts[part] as number, starts[part + 2] as number) : NO_TOKEN;
  };
  for (let part = 0; part <= parts; part++) starts[part] = part;
  for (let part = 0; part < parts; part++) rankPair(part);
  for (;;) {
    let best = 0;
    for (let part = 1; part < parts; part++) if ((ranks[part] as number) < (ranks[best] as number)) best = part;
    if (ranks[best] === NO_TOKEN) return parts;
    starts.copyWithin(best + 1, best + 2, parts + 1);
    ranks.copyWithin(best + 1, best + 2, parts--);
    rankPair(best);
    if (best > 0) rankPair(best - 1);
  }
}
