import { writeFileSync } from "node:fs";
import ranks from "gpt-tokenizer/bpeRanks/o200k_base";
import { packVocabulary } from "../../src/analyse/counts/vocabulary.js";

/** Writes gpt-tokenizer's o200k ranks in a form that needs no parsing. Returns the source, for its licence. */
export function writeVocabulary(): string {
  writeFileSync("src/shared/data/o200k.bin", packVocabulary(ranks.map((token) => Buffer.from(token as string))));
  return "node_modules/gpt-tokenizer/package.json";
}
