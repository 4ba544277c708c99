// A judge command that trades through files: it saves the prompt as FOLDER/prompts/NNN.txt, unless that text is there
// already, and prints FOLDER/answers/NNN.json. It fails while that answer is missing.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";

const [prompts, answers] = ["prompts", "answers"].map((name) => join(process.argv[2], name));
for (const folder of [prompts, answers]) mkdirSync(folder, { recursive: true });

const prompt = await text(process.stdin);
const saved = readdirSync(prompts);
const file =
  saved.find((name) => readFileSync(join(prompts, name), "utf8") === prompt) ??
  `${String(saved.length + 1).padStart(3, "0")}.txt`;
if (!saved.includes(file)) writeFileSync(join(prompts, file), prompt);
process.stdout.write(readFileSync(join(answers, file.replace(/txt$/, "json"))));
