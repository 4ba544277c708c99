// Checks from the source and in this process, so these tests need no bundle and work in watch mode.
import { failures, parseFailOn } from "../../src/analyse/gate.js";
import { runCheck } from "../../src/commands/check/run.js";
import { tempDir } from "./run.js";

/** The first server's report, with the exit code that `failOn` gives and all that was logged or reported. */
export async function checkSource({ failOn, ...options }) {
  const lines = [];
  const log = { progress: (text) => lines.push(text), info: (text) => lines.push(text) };
  const report = await runCheck({ ...options, log });
  const json = JSON.stringify(report);
  const code = failures(report, parseFailOn(failOn)).length > 0 ? 1 : 0;
  return { code, output: [json, ...lines].join("\n"), ...JSON.parse(json).servers[0] };
}

/** Checks saved lists. */
export function analyseLists(head, { base, config, failOn } = {}) {
  const cwd = tempDir({
    "head.json": head,
    ...(base && { "base.json": base }),
    ...(config && { "toolsurface.json": config }),
  });
  return checkSource({ cwd, file: "head.json", base: base && "base.json", failOn });
}
