import { COVERED_CENTRALLY, type Outcome } from "../../../codemods/types.js";
import { CODEMOD_NAMES, type CodemodName } from "../../model/names.js";
import { relativePath } from "../../shared/paths.js";
import { inert } from "../../shared/text/inert.js";
import { plural, quoteList } from "../../shared/text/quote.js";
import { describeHelper, describeScope, describeUnchecked, VERIFICATIONS } from "./account.js";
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

/** A site that a central edit covers is not edited itself, so it is not counted, and all such sites share one line. */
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
    ...siteLines(
      "partly covered",
      partly,
      options,
      "`structuredContent` is not marked, because that could break its schema",
    ),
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

function fileLines(result: FixResult, { cwd, dryRun, verbose }: SummaryOptions): string[] {
  const { files } = result;
  if (files.length === 0) return ["Nothing to change."];
  const paths = files.map(({ file, before }) => `  ${relativePath(cwd, file)}${before === null ? " (new)" : ""}`);
  const shown = verbose || paths.length <= MOST_LINES + 1 ? paths : paths.slice(0, MOST_LINES);
  const helpers = files
    .filter(({ helperExports }) => helperExports)
    .map((file) => describeHelper(file, relativePath(cwd, file.file)));
  return [
    `The fix changes ${describeScope(result)}. ${dryRun ? "Would write" : "Wrote"} ${plural(files.length, "file")}:`,
    ...shown,
    ...(shown.length < paths.length ? [`  and ${paths.length - shown.length} more (--verbose lists all)`] : []),
    ...helpers.flatMap(({ text, functions }) => [text, ...functions.map((line) => `  ${line}`)]),
  ];
}

function proofLines(result: FixResult): string[] {
  const { proof, files } = result;
  const indent = (line: string): string => `  ${line}`;
  if (proof.verdict === "unverified")
    return files.length === 0
      ? []
      : [
          "The fix is unverified, because no server was started. To have its tools listed before and after, add `-- COMMAND...`.",
        ];
  const unchecked = describeUnchecked(result).map(indent);
  const compared = "The tools were listed before and after the fix";
  return [
    files.length === 0
      ? "The server was started, and its tools were listed."
      : proof.verdict === "confirmed"
        ? `${compared}, and nothing changed that should not have.`
        : `${compared}. Nothing broke, so the edits were written, but the list lacks an intended change.`,
    ...proof.lines.map(indent),
    ...(proof.verdict === "not-arrived"
      ? [
          "  If the server runs from a build, give `--setup` so that it is built again. If other code changes the list, try `--central`.",
        ]
      : []),
    ...(unchecked.length > 0 ? ["Not checked:", ...unchecked] : []),
  ];
}

export function renderSummary(result: FixResult, options: SummaryOptions): string {
  const { codemods, notes, verification } = result;
  const offers = CODEMOD_NAMES.filter((name) => options.byDefault && !codemods.includes(name) && OFFERS[name]).map(
    (name) => `Also: \`toolsurface fix ${name}\` ${OFFERS[name]}.`,
  );
  const lines = [
    ...codemods.flatMap((codemod) => section(codemod, result, options)),
    ...leftOutLines(result, options),
    ...textParserLines(result, options),
    ...notes.map((note) => `Note: ${note}`),
    ...fileLines(result, options),
    ...(options.dryRun ? [] : proofLines(result)),
    ...(verification ? [VERIFICATIONS[verification]] : []),
    ...offers,
  ];
  return `${inert(lines.join("\n"))}\n`;
}
