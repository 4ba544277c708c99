import { realpathSync } from "node:fs";
import type { Edit, FileChange } from "../../codemods/types.js";
import type { Config } from "../model/config/config.js";
import type { Finding } from "../model/report.js";
import { relativePath } from "../shared/paths.js";
import { readSources } from "./files.js";

/** Whole lines of one file, and the text that takes their place. */
export interface SuggestedFix {
  tool: string;
  /** Relative to the repository's root, with forward slashes. */
  file: string;
  startLine: number;
  endLine: number;
  /** With `\n` between lines and none at the end. */
  replacement: string;
}

/** The codemod's edit for each of a finding's tools, if it stands alone, with no import or edit elsewhere. */
export async function suggestFixes(
  root: string,
  dir: string,
  finding: Finding,
  config: Config,
): Promise<SuggestedFix[]> {
  if (!finding.fix || finding.tools.length === 0 || readSources(dir).length === 0) return [];
  const { applyEdits, planFixes } = await import("../../codemods/index.js");
  const { files, outcomes } = planFixes({ dir, codemods: [finding.fix], settings: config.codemods });

  const asLines = (
    { before, encoding }: FileChange,
    edits: Edit[],
  ): Omit<SuggestedFix, "tool" | "file"> | undefined => {
    const text = before ?? "";
    const [first, last] = [Math.min(...edits.map(({ start }) => start)), Math.max(...edits.map(({ end }) => end))];
    const from = text.slice(0, first).lastIndexOf("\n") + 1;
    const to = last + text.slice(last).search(/\r?\n|$/);
    const lines = text.slice(from, to);
    // A suggestion is applied as UTF-8.
    if (encoding !== "utf8" && /[^\0-\x7f]/.test(lines)) return undefined;
    const shifted = edits.map((edit) => ({ ...edit, start: edit.start - from, end: edit.end - from }));
    const startLine = text.slice(0, from).split("\n").length;
    const replacement = applyEdits(lines, shifted).replaceAll("\r\n", "\n");
    return { startLine, endLine: startLine + lines.split("\n").length - 1, replacement };
  };

  const fixes = finding.tools.flatMap((tool): SuggestedFix[] => {
    const [site, ...otherSites] = outcomes.filter(({ tools }) => tools.includes(tool));
    const edits = otherSites.length === 0 ? (site?.standaloneEdits ?? []) : [];
    const change = files.find(({ file }) => file === edits[0]?.file);
    const lines = change && edits.every(({ file }) => file === change.file) ? asLines(change, edits) : undefined;
    return change && lines ? [{ tool, file: relativePath(realpathSync(root), change.file), ...lines }] : [];
  });
  // Tools that share a definition share its edit.
  return [...new Map(fixes.toReversed().map((fix) => [`${fix.startLine} ${fix.file}`, fix])).values()].reverse();
}
