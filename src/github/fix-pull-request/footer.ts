import { CODEMOD_NAMES } from "../../model/names.js";
import type { Report } from "../../model/report.js";
import { codeBlock } from "../../shared/text/markdown.js";
import { ownSource, PLAIN_WORD } from "../runner/own-action.js";
import type { Step } from "../runner/result.js";
import type { FixState } from "./sync.js";

/** Points to the fix pull request, or else gives the line that applies the fixes. */
export function fixFooter(report: Report, step: Step, fix: FixState | undefined): string {
  if (fix?.open) return `**Fix:** ${fix.open.html_url} fixes what can be fixed automatically.`;

  const fixable = report.servers.flatMap(({ findings, tools }) => {
    const isForeign = tools.some(({ position }) => position && !/\.[cm]?[jt]sx?$/.test(position.file));
    return step.hasPackage && !isForeign ? findings.filter((finding) => finding.fix) : [];
  });
  const codemods = CODEMOD_NAMES.filter((name) => fixable.some((finding) => finding.fix === name));
  const source = ownSource();
  if (codemods.length === 0 || !source || (step.directory && !PLAIN_WORD.test(step.directory))) return "";
  const line = `${step.directory && `cd ${step.directory} && `}npx ${source} fix ${codemods.join(" ")}`;
  return fixable.some((finding) => finding.new)
    ? `**Fix:** to fix what can be fixed automatically, run this and commit the result.\n\n${codeBlock(line, "sh")}`
    : `<sub>\`${line}\` fixes some of the findings that the base already has.</sub>`;
}
