// Prints the accuracy figures of docs/collisions.md, which also describes the corpus.
// usage: npx tsx scripts/collisions/evaluate.ts [--errors] CORPUS_DIR...
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { detect } from "../../src/analyse/collisions/detect.js";
import { testWithinServer } from "../../src/analyse/collisions/evidence.js";
import { compareCollisions } from "../../src/analyse/collisions/index.js";
import { readPurposes } from "../../src/analyse/collisions/purpose.js";
import { readTools } from "../../src/model/tool.js";

type Pair = { a: string; b: string };

interface LabelledServer {
  name: string;
  tools: unknown[];
  collide: Pair[];
  /** These are not scored. */
  unsure: Pair[];
  /** Each is judged alone, as a change that adds it to the list. */
  additions: { tool: { name: string }; collidesWith: string | null; unsure: string[] }[];
}

const { values, positionals } = parseArgs({
  options: { errors: { type: "boolean" } },
  allowPositionals: true,
});
if (positionals.length === 0) throw new Error("usage: evaluate.ts [--errors] CORPUS_DIR...");

const read = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));
const servers: LabelledServer[] = positionals.flatMap((corpus) =>
  readdirSync(join(corpus, "labels")).map((file) => ({
    ...read(corpus, "labels", file),
    ...read(corpus, "surfaces", file),
    name: file,
  })),
);

const tallies = new Map<string, { right: number; wrong: number; servers: Set<string> }>();
function tally(row: string, server: string, isRight: boolean, { a, b }: Pair): void {
  const counts = tallies.get(row) ?? { right: 0, wrong: 0, servers: new Set() };
  tallies.set(row, counts);
  counts[isRight ? "right" : "wrong"]++;
  counts.servers.add(server);
  if (!isRight && values.errors) console.log(`wrong, ${row}: ${server}: ${a} ~ ${b}`);
}

const key = ({ a, b }: Pair) => [a, b].sort().join("\n");
let named = 0;
for (const { name, collide, unsure, additions, ...server } of servers) {
  const tools = readTools(server.tools);
  for (const { kind, a, b } of detect(readPurposes(tools), testWithinServer)) {
    const pair = { a: a.tool.name, b: b.tool.name };
    const isAmong = (pairs: Pair[]) => pairs.map(key).includes(key(pair));
    if (pair.a === pair.b || isAmong(unsure)) continue;
    for (const row of ["real pairs", `real pairs, ${kind}`]) tally(row, name, isAmong(collide), pair);
  }
  for (const { tool, collidesWith, unsure } of additions) {
    const { collisions, closest } = compareCollisions([...tools, ...readTools([tool])], tools, []);
    const pairs = collisions.filter(({ a, b }) => a === tool.name && !unsure.includes(b));
    for (const pair of pairs) tally("additions", name, pair.b === collidesWith, pair);
    if (pairs.some(({ b }) => b === collidesWith) || closest.some(({ to }) => to === collidesWith)) named++;
  }
}

const labelled: Record<string, number> = {
  "real pairs": servers.flatMap(({ collide }) => collide).length,
  additions: servers.flatMap(({ additions }) => additions.filter(({ collidesWith }) => collidesWith)).length,
};
const share = (part: number, whole: number) => Number((part / whole).toFixed(2));
const rows = [...tallies].sort().map(([row, { right, wrong, servers }]) => {
  const all = labelled[row];
  const rates = all ? { labelled: all, recall: share(right, all), f1: share(2 * right, right + wrong + all) } : {};
  return [row, { right, wrong, servers: servers.size, precision: share(right, right + wrong), ...rates }];
});
console.log(`${servers.length} servers, ${servers.flatMap(({ tools }) => tools).length} tools`);
console.table(Object.fromEntries(rows));
console.log(`The original is named for ${named} of ${labelled.additions} duplicates.`);
