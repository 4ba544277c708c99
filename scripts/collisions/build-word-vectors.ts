// Rebuilds src/shared/data/word-vectors.bin. docs/collisions.md says what to install in WORK_DIR.
// usage: npx tsx scripts/collisions/build-word-vectors.ts WORK_DIR
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { baseForms, hashWord } from "../../src/analyse/collisions/spelling.js";
import { dot } from "../../src/analyse/collisions/vector.js";
import { ROW_BYTES, UNIT_WEIGHT, WIDTH, WORD_TABLE_FILE } from "../../src/analyse/collisions/word-table.js";
import { splitWords } from "../../src/model/words.js";
import { distil, fitProjection } from "./distil.js";
import { loadEncoder } from "./encoder.js";
import { apiSentences } from "./public-apis.js";
import { readWordNet } from "./wordnet.js";

const LEAST_USES = 3;
const SENSES = 2;
const NOT_PLURALS = new Set([
  "news",
  "https",
  "aws",
  "ios",
  "dns",
  "sms",
  "gps",
  "tls",
  "gas",
  "bus",
  "canvas",
  "lens",
]);
/** The width of one of the 16 levels, in standard deviations: the best for normally distributed values. */
const LEVEL_WIDTH = 0.335;

const workDir = process.argv[2];
if (!workDir) throw new Error("usage: build-word-vectors.ts WORK_DIR");
const encode = await loadEncoder(workDir);
const sentences = apiSentences(workDir);
const entries = readWordNet(workDir);

const uses = new Map<string, number>();
for (const word of sentences.flatMap(splitWords)) uses.set(word, (uses.get(word) ?? 0) + 1);

/** The words of API descriptions and the encoder's commonest words, without their plain inflections. */
function chooseVocabulary(tokenizerFile: string): string[] {
  const dictionary = new Set(entries.map(({ word }) => word));
  const common = Object.keys(JSON.parse(readFileSync(tokenizerFile, "utf8")).model.vocab);
  const words = new Set([
    ...[...uses].flatMap(([word, count]) => (/^[a-z]/.test(word) && count >= LEAST_USES ? word : [])),
    ...common.filter((word) => /^[a-z]{3,}$/.test(word)),
    ...[...uses.keys(), ...common].flatMap((word) => [word, ...baseForms(word)]).filter((word) => dictionary.has(word)),
  ]);
  const standsAlone = (word: string) => (word.endsWith("s") ? NOT_PLURALS.has(word) : dictionary.has(word));
  return [...words].filter((word) => standsAlone(word) || !baseForms(word).some((base) => words.has(base)));
}

function encodeTable(vectors: Map<string, Float32Array>): Buffer {
  const rows = [...new Map([...vectors].map(([word, vector]) => [hashWord(word), vector]))].sort(([a], [b]) => a - b);
  const lengths = rows.map(([, vector]) => Math.sqrt(dot(vector, vector)));
  const typical = lengths.toSorted((a, b) => a - b)[lengths.length >> 1] as number;
  const table = Buffer.alloc(4 + rows.length * (4 + ROW_BYTES));
  table.writeInt32LE(rows.length);
  rows.forEach(([hash, vector], at) => {
    const length = lengths[at] as number;
    const level = (dimension: number) => {
      const deviations = ((vector[dimension] as number) / length) * Math.sqrt(WIDTH);
      return Math.max(0, Math.min(15, Math.floor(deviations / LEVEL_WIDTH) + 8));
    };
    const weight = Math.min(255, Math.round((length / typical) * UNIT_WEIGHT));
    const direction = Array.from({ length: WIDTH / 2 }, (_, byte) => level(2 * byte) | (level(2 * byte + 1) << 4));
    table.writeInt32LE(hash, 4 + 4 * at);
    table.set([weight, ...direction], 4 + 4 * rows.length + at * ROW_BYTES);
  });
  return table;
}

const vocabulary = chooseVocabulary(join(workDir, "minilm/tokenizer.json"));
const known = new Set(vocabulary);
const definitions = entries
  .filter(({ word }) => known.has(word))
  .flatMap(({ word, senses }) => senses.slice(0, SENSES).map((sense) => `${word}: ${sense}`));
const texts = [...vocabulary, ...sentences, ...definitions];
const encoded = [...(await encode(vocabulary)), ...(await encode(sentences)), ...(await encode(definitions))];
const targets = encoded.map(
  fitProjection(
    encoded.filter((_, at) => at % 10 === 0),
    WIDTH,
  ),
);

// Each word starts at the encoder's vector for it alone, shortened if the word is frequent.
const vectors = new Map(
  vocabulary.map((word, at) => [
    word,
    (targets[at] as Float32Array).map((x) => x / (1 + (uses.get(word) ?? 0) / 3000)),
  ]),
);
const vectorOf = (word: string) => vectors.get([word, ...baseForms(word)].find((form) => known.has(form)) ?? "") ?? [];
distil(
  texts
    .map((text, at) => ({ words: splitWords(text).flatMap(vectorOf), target: targets[at] as Float32Array }))
    .filter(({ words }) => words.length > 0),
);
writeFileSync(`src/shared/data/${WORD_TABLE_FILE}`, encodeTable(vectors));
console.log(`${vocabulary.length} words, from ${sentences.length} API sentences and ${definitions.length} definitions`);
