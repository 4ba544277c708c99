// Prints precision, recall and F1 as a Markdown table. No server is scored by a model that was fitted on it.
// usage: npx tsx scripts/collisions/evaluate.ts WORK_DIR CORPUS_DIR
import { areDifferentTools, detect } from "../../src/analyse/collisions/detect.js";
import { readJobs } from "../../src/analyse/collisions/job.js";
import type { Model } from "../../src/analyse/collisions/model.js";
import { readTools } from "../../src/model/tool.js";
import { trainingExamples } from "./examples.js";
import { fitModel } from "./fit.js";
import {
  isSetAside,
  type LabelledServer,
  pairKey,
  readCorpus,
  readTrainingSet,
  type Trial,
  trialsOf,
} from "./labelled.js";

const FOLDS = 5;

interface Outcome {
  kind: Trial["kind"];
  hits: number;
  reported: number;
  wanted: number;
}

function run(servers: LabelledServer[], model: Model): Outcome[] {
  return servers.flatMap(trialsOf).map(({ kind, tools, collide, isJudged }) => {
    const reported = detect(readJobs(readTools(tools)), areDifferentTools, model)
      .map(({ a, b }) => ({ a: a.tool.name, b: b.tool.name }))
      .filter(isJudged);
    const hits = reported.filter((pair) => collide.has(pairKey(pair))).length;
    return { kind, hits, reported: reported.length, wanted: collide.size };
  });
}

function printRows(title: string, outcomes: Outcome[]): void {
  for (const kind of ["added", "shipped"]) {
    const [hits = 0, reported = 0, wanted = 0] = (["hits", "reported", "wanted"] as const).map((count) =>
      outcomes.reduce((sum, outcome) => sum + (outcome.kind === kind ? outcome[count] : 0), 0),
    );
    const rates = [(2 * hits) / (reported + wanted), hits / reported, hits / wanted].map((rate) =>
      Number.isNaN(rate) ? "–" : rate.toFixed(2),
    );
    console.log(`| ${[title, kind, ...rates, hits, reported - hits, wanted - hits].join(" | ")} |`);
  }
}

const [workDir, corpusDir] = process.argv.slice(2);
if (!workDir || !corpusDir) throw new Error("usage: evaluate.ts WORK_DIR CORPUS_DIR");
const corpus = readCorpus(corpusDir);
const development = corpus.filter((_, at) => !isSetAside(at));
const examples = trainingExamples(workDir, development);
const fitWithout = (servers: LabelledServer[]) =>
  fitModel(examples.filter(({ server }) => !servers.some(({ name }) => name === server)));

function crossValidate(servers: LabelledServer[]): Outcome[][] {
  const outcomes: Outcome[][] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const isTested = (at: number) => at % FOLDS === fold;
    const model = fitWithout(servers.filter((_, at) => isTested(at)));
    for (const [at, server] of servers.entries()) if (isTested(at)) outcomes[at] = run([server], model);
  }
  return outcomes;
}

console.log(
  "| Servers | Pairs | F1 | Precision | Recall | Found | False | Missed |\n|---|---|--:|--:|--:|--:|--:|--:|",
);
const validated = crossValidate(development);
const largest = Math.max(...development.map(({ collide }) => collide.length));
printRows("Development, cross-validated", validated.flat());
printRows(
  "The same, less the server with most pairs",
  validated.filter((_, at) => development[at]?.collide.length !== largest).flat(),
);
printRows("Development, fitted on no real server", run(development, fitWithout(development)));
const aside = run(
  corpus.filter((_, at) => isSetAside(at)),
  fitModel(examples),
);
printRows("Set aside", aside);
printRows("All, cross-validated and set aside", [...validated.flat(), ...aside]);
printRows("Invented, cross-validated", crossValidate(readTrainingSet()).flat());
