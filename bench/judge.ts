// The judge's accuracy on labelled servers: npx tsx bench/judge.ts CORPUS development|final FOLDER [--misses]
// The first run writes the real prompts to FOLDER/prompts. Have a model that has not seen the labels answer each into
// FOLDER/answers, and run again to replay the answers through the built CLI and score them.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Collision, Report, ServerReport } from "../src/model/report.js";
import { inRepository, printTable, scratchFolder } from "./measure.js";

type Pair = Pick<Collision, "a" | "b">;

interface Server {
  name: string;
  listFile: string;
  labelFile: string;
  hash: number;
}

const readJson = <T>(file: string): T => JSON.parse(readFileSync(file, "utf8"));
const keyOf = ({ a, b }: Pair): string => [a, b].sort().join(" ~ ");
const toolCount = ({ listFile }: Server): number => readJson<{ tools: unknown[] }>(listFile).tools.length;

/** Servers are chosen by the hash of their names, never by their labels or results. */
const ROUNDS: Record<string, (servers: Server[]) => Server[]> = {
  development: (servers) => servers.filter((server) => server.hash % 5 === 1 && toolCount(server) >= 10).slice(0, 40),
  // The fifth of the corpus that is set aside for the offline detector too.
  final: (servers) => servers.filter(({ hash }) => hash % 5 === 0),
};

function listServers(corpus: string): Server[] {
  const servers = [corpus, join(corpus, "wide")].flatMap((folder) =>
    readdirSync(join(folder, "labels")).map((file) => {
      const name = basename(file, ".json");
      const hash = createHash("sha256").update(name).digest().readUInt32BE(0);
      return { name, hash, listFile: join(folder, "surfaces", file), labelFile: join(folder, "labels", file) };
    }),
  );
  return servers.sort((x, y) => x.hash - y.hash);
}

function check({ listFile }: Server, exchange: string, scratch: string): ServerReport {
  const judge = `"${process.execPath}" "${inRepository("bench/judge-exchange.mjs")}" "${exchange}"`;
  const args = [inRepository("dist/cli.js"), "check", listFile, "--format", "json", "--judge-command", judge];
  // The judge masks the values of secret variables, so the prompts would otherwise depend on the caller's.
  const env = { PATH: process.env.PATH, XDG_CACHE_HOME: scratch };
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: scratch, env, maxBuffer: 2 ** 28 });
  if (stdout.length === 0) throw new Error(stderr.toString());
  return (JSON.parse(stdout.toString()) as Report).servers[0] as ServerReport;
}

/** Pairs that are labelled unsure are not scored. Any other pair that is not labelled as colliding is a false alarm. */
function score(results: { server: Server; found: Pair[] }[], onError?: (line: string) => void): string[] {
  let [right, wrong, missed] = [0, 0, 0];
  for (const { server, found } of results) {
    const labels = readJson<Record<"collide" | "unsure", Pair[]>>(server.labelFile);
    const [wanted, unsure, said] = [labels.collide.map(keyOf), labels.unsure.map(keyOf), found.map(keyOf)];
    const falseAlarms = said.filter((pair) => !wanted.includes(pair) && !unsure.includes(pair));
    const misses = wanted.filter((pair) => !said.includes(pair));
    for (const pair of falseAlarms) onError?.(`false alarm  ${server.name}: ${pair}`);
    for (const pair of misses) onError?.(`miss         ${server.name}: ${pair}`);
    right += wanted.length - misses.length;
    wrong += falseAlarms.length;
    missed += misses.length;
  }
  const rates = [right / (right + wrong), right / (right + missed), (2 * right) / (2 * right + wrong + missed)];
  return [...rates.map((rate) => rate.toFixed(2)), ...[right, wrong, missed].map(String)];
}

const { positionals, values } = parseArgs({ allowPositionals: true, options: { misses: { type: "boolean" } } });
const [corpus, round = "", exchange] = positionals;
const choose = ROUNDS[round];
if (!corpus || !choose || !exchange)
  throw new Error("Usage: bench/judge.ts CORPUS development|final FOLDER [--misses]");

const scratch = scratchFolder();
const checked = choose(listServers(resolve(corpus))).map((server) => ({
  server,
  report: check(server, resolve(exchange), scratch),
}));
const unanswered = checked.filter(({ report }) => report.judge?.failure);
if (unanswered.length > 0) {
  console.log(`${unanswered.length} of ${checked.length} servers have no usable answer in ${exchange}/answers yet.`);
  if (unanswered.length < checked.length) console.log(unanswered.map(({ server }) => server.name).join(", "));
  process.exitCode = 1;
} else {
  const pairs = (keep: (pair: Collision) => boolean) =>
    checked.map(({ server, report }) => ({ server, found: report.collisions.filter(keep) }));
  const sum = (count: (report: ServerReport) => number) => checked.reduce((all, { report }) => all + count(report), 0);
  const [tools, tokens] = [sum(({ counts }) => counts.tools), sum(({ judge }) => judge?.tokens ?? 0)];
  console.log(`${checked.length} servers, ${tools} tools, ${tokens} tokens\n`);
  const reported = score(
    pairs(() => true),
    values.misses ? console.log : undefined,
  );
  printTable(
    ["Pairs", "Precision", "Recall", "F1", "Right", "False", "Missed"],
    [
      ["As reported, with the offline detector's", ...reported],
      ["The judge's alone", ...score(pairs(({ request }) => request !== undefined))],
    ],
  );
}
