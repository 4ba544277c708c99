import { CODEMOD_NAMES } from "../../model/names.js";
import type { Report } from "../../model/report.js";
import { codeBlock } from "../../shared/text/markdown.js";
import type { Step } from "../runner/result.js";
import type { FixState } from "./sync.js";

/** Safe in any shell without quotes. */
const PLAIN_WORD = /^\w[\w./@-]*$/;

/** Points to the fix pull request, or else gives the line that applies the fixes. */
export function fixFooter(report: Report, step: Step, fix: FixState | undefined): string {
  if (fix?.open) return `**Fix:** ${fix.open.html_url} has the changes that a machine can make.`;

  const fixable = report.servers.flatMap(({ findings, tools }) => {
    const isForeign = tools.some(({ position }) => position && !/\.[cm]?[jt]sx?$/.test(position.file));
    return step.hasPackage && !isForeign ? findings.filter((finding) => finding.fix) : [];
  });
  const codemods = CODEMOD_NAMES.filter((name) => fixable.some((finding) => finding.fix === name));
  const source = ownSource();
  if (codemods.length === 0 || !source || (step.directory && !PLAIN_WORD.test(step.directory))) return "";
  const line = `${step.directory && `cd ${step.directory} && `}npx ${source} fix ${codemods.join(" ")}`;
  return fixable.some((finding) => finding.new)
    ? `**Fix:** run this, and commit the result.\n\n${codeBlock(line, "sh")}`
    : `<sub>\`${line}\` fixes some of what was already there.</sub>`;
}

/** This very Action as npx names it. The bare name on npm is not ours. Undefined for `uses: ./path`. */
function ownSource(): string | undefined {
  const {
    GITHUB_ACTION_REPOSITORY: repository = "",
    GITHUB_ACTION_REF: ref = "",
    GITHUB_SERVER_URL: server,
  } = process.env;
  if (!PLAIN_WORD.test(repository) || !PLAIN_WORD.test(ref)) return undefined;
  return !server || server === "https://github.com"
    ? `github:${repository}#${ref}`
    : `git+${server}/${repository}.git#${ref}`;
}
