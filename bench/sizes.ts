// Each feature that reads a list, through the CLI and the library, as the list grows.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  BARE_CLIENT,
  CLI,
  inRepository,
  medians,
  ms,
  peakMemory,
  printTable,
  type Run,
  ratio,
  scratchFolder,
} from "./measure.js";
import { inventTools } from "./tools.js";

const SIZES = [10, 250, 2500];
const RUNS = Number(process.argv[2] ?? 7);
const urlOf = (path: string): string => JSON.stringify(pathToFileURL(inRepository(path)));

function project(count: number): string {
  const cwd = scratchFolder();
  const tools = inventTools(count, 1) as { name: string }[];
  const jobs = tools.map(({ name }) => `${name.split("_").slice(1).join(" ")},${name}`);
  const files = {
    "base.json": JSON.stringify(inventTools(count - 1)),
    "head.json": JSON.stringify(tools),
    "jobs.csv": ["job,tool", ...jobs].join("\n"),
    "server.mjs": `import fs from "node:fs"; import { serve } from ${urlOf("test/support/servers/raw.mjs")};
      serve(JSON.parse(fs.readFileSync("head.json", "utf8")));`,
    "library.mjs": `import { analyseSnapshots, readSnapshot, renderMarkdown } from ${urlOf("dist/index.js")};
      console.log(renderMarkdown(analyseSnapshots(await readSnapshot("head.json"), await readSnapshot("base.json"))));`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return cwd;
}

const twoFiles = [CLI, "check", "head.json", "--base", "base.json"];
const FEATURES: [string, string[], RegExp][] = [
  ["Bare client, one start", [BARE_CLIENT, "1", "node", "server.mjs"], /\d+ tools/],
  ["`capture`", [CLI, "capture", "--", "node", "server.mjs"], /"tools"/],
  [
    "`check`, live, snapshot as base",
    [CLI, "check", "--base", "base.json", "--", "node", "server.mjs"],
    /cache\s+rewritten/,
  ],
  ["`check`, two files", twoFiles, /cache\s+rewritten/],
  ["`check`, two files, Markdown", [...twoFiles, "--format", "markdown"], /cache\s+rewritten/],
  ["`check`, two files, JSON", [...twoFiles, "--format", "json"], /invalidated/],
  ["`check`, two files, SARIF", [...twoFiles, "--format", "sarif"], /"2\.1\.0"/],
  ["`split`", [CLI, "split", "head.json", "--jobs", "jobs.csv"], /server/],
  ["Library: read, analyse, render", ["library.mjs"], /cache\s+rewritten/],
];

const projects = SIZES.map(project);
const rows: string[][] = [];
for (const [label, args, expect] of FEATURES) {
  const runs = projects.map((cwd): Run => ({ args, cwd, expect }));
  const times = await medians(RUNS, runs);
  rows.push([label, ...times.map(ms), ratio(times[2], times[1]), peakMemory(runs[2] as Run)]);
}
printTable(["Tools", "10", "250", "2,500", "2,500 ÷ 250", "Peak memory at 2,500"], rows);
