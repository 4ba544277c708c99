import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setOutput, summary } from "@actions/core";
import type { Report, ServerReport } from "../../model/report.js";
import { reportedCollisions } from "../../render/shown.js";
import { inlineMarkdown } from "../../shared/text/markdown.js";
import { maskCredentials } from "../../shared/text/redact.js";
import type { FixState } from "../fix-pull-request/sync.js";
import type { Result } from "../runner/result.js";
import { scratchDir } from "../runner/scratch.js";
import { renderResult } from "./render.js";

/** The runner drops a summary over 1 MiB, and a character can take three bytes. */
export const LONGEST_SUMMARY = 330_000;

export interface Ending {
  verdict: "passed" | "failed" | "not-checked";
  notices: string[];
  sarif?: string;
  fix?: FixState;
}

/** Writes the report files, the job summary and the step's outputs. */
export async function writeOutputs(result: Result, { verdict, notices, sarif, fix }: Ending): Promise<void> {
  const markdown = renderResult(result, { maxLength: LONGEST_SUMMARY, fix, full: true });
  await writeSummary(markdown, notices);

  mkdirSync(scratchDir(), { recursive: true });
  const save = (extension: string, text: string): string => {
    // The key keeps the files of several jobs apart when their artifacts are merged.
    const file = join(scratchDir(), `toolsurface-report-${result.step.key}.${extension}`);
    writeFileSync(file, maskCredentials(text));
    return file;
  };
  const outputs = {
    verdict,
    ...("notChecked" in result ? { cache: "unknown" } : figures(result)),
    "report-json": save("json", `${JSON.stringify(result, null, 2)}\n`),
    "report-markdown": save("md", markdown),
    "report-sarif": sarif && save("sarif", sarif),
    "fix-pull-request": fix?.open?.html_url,
  };
  for (const [name, value] of Object.entries(outputs)) if (value !== undefined) setOutput(name, value);
}

export async function writeSummary(markdown: string, notices: string[]): Promise<void> {
  const alerts = notices.map((text) => `\n> [!WARNING]\n> ${inlineMarkdown(text)}\n`);
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(markdown + alerts.join(""), true).write();
}

function figures({ servers }: Report): Record<string, number | string | undefined> {
  const sum = (count: (server: ServerReport) => number): number =>
    servers.reduce((total, server) => total + count(server), 0);
  const verdicts = servers.map(({ cache }) => cache.verdict);
  return {
    cache: (["invalidated", "unknown", "kept"] as const).find((verdict) => verdicts.includes(verdict)),
    tools: sum(({ counts }) => counts.tools),
    fields: sum(({ counts }) => counts.fields),
    required: sum(({ counts }) => counts.required),
    tokens: sum(({ counts }) => counts.tokens),
    collisions: sum((server) => reportedCollisions(server).filter((pair) => pair.new).length),
    changes: sum(({ changes }) => changes.length),
    breaking: sum(({ changes }) => changes.filter((change) => change.breaking).length),
  };
}
