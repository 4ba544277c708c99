// Counts each rule's findings over a folder of saved tool lists: npx tsx bench/rules.ts FOLDER
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { RULES } from "../src/analyse/rules/all.js";
import { LEVELS } from "../src/model/names.js";
import type { Report } from "../src/model/report.js";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const folder = process.argv[2];
if (!folder) throw new Error("Name a folder of tool lists: npx tsx bench/rules.ts FOLDER");

function check(file: string, format: string): string {
  const args = [CLI, "check", file, "--format", format, "--fail-on", "never"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 1 << 28 });
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

const files = readdirSync(folder).flatMap((file) => (file.endsWith(".json") ? join(folder, file) : []));
const servers = files.flatMap((file) => (JSON.parse(check(file, "json")) as Report).servers);
const findings = servers.flatMap((server) => server.findings);

console.log("| Level | Rule | Findings | Sites |\n|---|---|--:|--:|");
for (const level of LEVELS)
  for (const { id } of RULES) {
    const found = findings.filter((finding) => finding.rule === id && finding.level === level);
    const sites = found.flatMap((finding) => finding.sites).length;
    if (sites > 0) console.log(`| ${level} | \`${id}\` | ${found.length} | ${sites} |`);
  }

const tools = servers.reduce((sum, { counts }) => sum + counts.tools, 0);
const longest = Math.max(...files.map((file) => check(file, "text").trimEnd().split("\n").length));
console.log(`\n${servers.length} lists, ${tools} tools. The longest terminal report has ${longest} lines.`);
