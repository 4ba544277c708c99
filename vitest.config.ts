import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

const STARTS_A_PROCESS = /\b(?:cli|checkServer|compareServers|tempRepo)\(/;

/** The tests of analysis and rendering that start no process. They import src/, so they need no bundle. */
const ANALYSIS = ["rules", "diff", "collisions", "report"]
  .flatMap((folder) => readdirSync(`test/${folder}`).map((name) => `test/${folder}/${name}`))
  .filter((file) => file.endsWith(".test.ts") && !STARTS_A_PROCESS.test(readFileSync(file, "utf8")))
  .concat("test/layers.test.ts");

export default defineConfig({
  test: {
    // Many tests start real processes, so the time-outs only catch hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A check with a git base waits two seconds for late tools, and other files can use that time.
    maxWorkers: 4,
    // Loading src/ again for each file would take longer than most files' tests.
    isolate: false,
    projects: [
      { extends: true, test: { name: "analysis", include: ANALYSIS } },
      { extends: true, test: { name: "processes", include: ["test/**/*.test.ts"], exclude: ANALYSIS } },
    ],
  },
});
