import { COVERED_CENTRALLY, type Outcome } from "../../../codemods/types.js";
import { CODEMOD_NAMES, type CodemodName } from "../../model/names.js";
import { relativePath } from "../../shared/paths.js";
import { inert } from "../../shared/text/inert.js";
import { plural, quoteList } from "../../shared/text/quote.js";
import type { FixResult } from "./run.js";

export interface SummaryOptions {
  /** What paths are shown relative to. */
  cwd: string;
  dryRun: boolean;
  /** Every site on a line of its own. */
  verbose: boolean;
  /** No codemod was named, so the others are pointed to. */
  byDefault: boolean;
}

const MOST_LINES = 12;
const OFFERS: Partial<Record<CodemodName, string>> = {
  "sort-tools": "lists tools in order of name. It was not run, since the source already fixes their order",
  spotlight: "marks the text that tools relay as data",
  "cache-hints": "tells clients how long to keep the list",
};

/** Such a site was not touched itself, so it is not counted, and shares a line with the others. */
const isCovered = ({ reason }: Outcome): boolean => reason === COVERED_CENTRALLY;

function siteLines(label: string, outcomes: Outcome[], { cwd, verbose }: SummaryOptions, reason?: string): string[] {
  const lines = outcomes
    .filter((outcome) => verbose || reason || !isCovered(outcome))
    .map(({ file, line, tools, reason: own }) => {
      const names = tools.length > 0 ? `${quoteList(tools, verbose ? tools.length : 3)}: ` : "";
      return `  ${label.padEnd(15)}${relativePath(cwd, file)}:${line}  ${names}${reason ?? own}`;
    });
  const covered = [...new Set(outcomes.filter(isCovered).flatMap(({ tools }) => tools))];
  if (!verbose && !reason && covered.length > 0)
    lines.push(`${"".padEnd(17)}${COVERED_CENTRALLY}: ${quoteList(covered)}`);
  if (verbose || label === "declined" || lines.length <= MOST_LINES + 1) return lines;
  return [
    ...lines.slice(0, MOST_LINES),
    `  ${label.padEnd(15)}and ${lines.length - MOST_LINES} more (--verbose lists all)`,
  ];
}

function section(codemod: CodemodName, result: FixResult, options: SummaryOptions): string[] {
  const all = result.outcomes.filter((outcome) => outcome.codemod === codemod);
  const [changed, already, declined] = (["changed", "already", "declined"] as const).map((status) =>
    all.filter((outcome) => outcome.status === status),
  ) as [Outcome[], Outcome[], Outcome[]];
  const partly = all.filter((outcome) => outcome.partly && outcome.status !== "declined");
  const verb = options.dryRun ? "to change" : "changed";
  const count = (outcomes: Outcome[]): number => outcomes.filter((outcome) => !isCovered(outcome)).length;
  const counts = [`${count(changed)} ${verb}`, `${count(already)} already right`, `${declined.length} declined`];
  return [
    `${codemod}: ${[...counts, ...(partly.length > 0 ? [`${partly.length} partly covered`] : [])].join(", ")}`,
    ...siteLines(verb, changed, options),
    ...siteLines("already right", already, options),
    ...siteLines("declined", declined, options),
    ...siteLines("partly covered", partly, options, "`structuredContent` is sent as it is"),
    ...result.tradeOffs.filter((each) => each.codemod === codemod).map(({ text }) => `  Trade-off: ${text}`),
    "",
  ];
}

function leftOutLines({ leftOut }: FixResult, { cwd }: SummaryOptions): string[] {
  if (leftOut.length === 0) return [];
  return [
    `Not fixed: ${plural(leftOut.length, "entry point")}. \`--check\` fails until each is fixed, or its file is in \`codemods.exclude\` in toolsurface.json.`,
    ...leftOut.map(({ file, line, reason }) => `  ${relativePath(cwd, file)}:${line}  ${reason}`),
    "",
  ];
}

function textParserLines({ textParsers }: FixResult, { cwd, verbose }: SummaryOptions): string[] {
  if (textParsers.length === 0) return [];
  const shown = textParsers.filter(({ isTest }) => verbose || !isTest || textParsers.length <= MOST_LINES);
  const hidden = textParsers.length - shown.length;
  return [
    "This code seems to parse a tool's text, which now has markers around it. Call `unspotlight()` there first, or exempt the tool with `--except`:",
    ...shown.map(({ file, line }) => `  ${relativePath(cwd, file)}:${line}`),
    ...(hidden > 0 ? [`  ${plural(hidden, "place")} in tests (--verbose lists them)`] : []),
    "",
  ];
}

function proofLines({ proof, files }: FixResult): string[] {
  if (proof.verdict === "unverified")
    return [
      "Proof: unverified, as no server was started. To check the list before and after, add `-- COMMAND...`, with `--setup` if it needs a build.",
    ];
  const lines = proof.lines.map((line) => `  ${line}`);
  if (proof.verdict === "confirmed")
    return [
      files.length > 0
        ? "Proof: the list was taken before and after, and nothing else moved."
        : "Proof: the list was taken once.",
      ...lines,
    ];
  return [
    "Proof: not confirmed. Nothing else moved, and the edits are kept.",
    ...lines,
    "  If the server runs from a build, give `--setup` to make it again, or name the build with `--path`. If other code shapes the list, try `--central`.",
  ];
}

export function renderSummary(result: FixResult, options: SummaryOptions): string {
  const { files, codemods, notes } = result;
  const created = files.filter(({ before }) => before === null).map(({ file }) => relativePath(options.cwd, file));
  const wrote = `${options.dryRun ? "Would write" : "Wrote"} ${plural(files.length, "file")}${created.length > 0 ? `, new among them: ${created.join(", ")}` : ""}.`;
  const offers = CODEMOD_NAMES.filter((name) => options.byDefault && !codemods.includes(name) && OFFERS[name]).map(
    (name) => `Also: \`toolsurface fix ${name}\` ${OFFERS[name]}.`,
  );
  const lines = [
    ...codemods.flatMap((codemod) => section(codemod, result, options)),
    ...leftOutLines(result, options),
    ...textParserLines(result, options),
    ...notes.map((note) => `Note: ${note}`),
    files.length > 0 ? wrote : "Nothing to change.",
    ...(options.dryRun ? [] : proofLines(result)),
    ...offers,
  ];
  return `${inert(lines.join("\n"))}\n`;
}
