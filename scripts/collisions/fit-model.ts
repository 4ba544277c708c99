// Rebuilds src/shared/data/collision-model.json. Run `npm run format` afterwards.
// usage: npx tsx scripts/collisions/fit-model.ts WORK_DIR [CORPUS_DIR]
import { writeFileSync } from "node:fs";
import { MODEL_FILE } from "../../src/analyse/collisions/model.js";
import { trainingExamples } from "./examples.js";
import { fitModel } from "./fit.js";
import { isSetAside, readCorpus } from "./labelled.js";

const [workDir, corpusDir] = process.argv.slice(2);
if (!workDir) throw new Error("usage: fit-model.ts WORK_DIR [CORPUS_DIR]");
const corpus = corpusDir ? readCorpus(corpusDir).filter((_, at) => !isSetAside(at)) : [];
const examples = trainingExamples(workDir, corpus);
writeFileSync(`src/shared/data/${MODEL_FILE}`, JSON.stringify(fitModel(examples)));
console.log(`${examples.length} pairs, of which ${examples.filter(({ collides }) => collides).length} collide`);
