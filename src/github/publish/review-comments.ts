import type { Finding } from "../../model/report.js";
import { isCollision } from "../../render/shown.js";
import { codeBlock, inlineMarkdown } from "../../shared/text/markdown.js";
import { quote, shorten } from "../../shared/text/quote.js";
import type { SuggestedFix } from "../../source/index.js";
import type { LineRange, ReviewComment } from "../api/review.js";
import type { PlacedFinding } from "../runner/new-findings.js";
import { digest } from "../runner/result.js";
import type { Suggest } from "./positions.js";

const MOST_COMMENTS = 10;
const MOST_REMARKS = 5;
/** A finding that affects many tools gets a review comment on only this many. The main comment covers the rest. */
const MOST_TOOLS = 3;
const LONGEST_SUGGESTION = 10_000;

/** What to say on which line. The same report and diff give the same comments, so that a rerun adds none. */
export async function reviewComments(
  findings: PlacedFinding[],
  isInDiff: (range: LineRange) => boolean,
  suggest?: Suggest,
): Promise<ReviewComment[]> {
  const comments = new Map<string, ReviewComment>();
  for (const { finding, server, places } of findings) {
    if (comments.size >= MOST_COMMENTS) break;
    const fixes = finding.fix && suggest ? (await suggest(finding, server)).filter(isInDiff) : [];
    const anchors = places.flatMap(({ tool, position: { file, line } }) => {
      const fix = fixes.find((candidate) => candidate.tool === tool);
      const suggestion = fix && suggestionBlock(fix);
      const range = fix && suggestion ? fix : { file, startLine: line, endLine: line };
      return isInDiff(range) ? [{ tool, range, suggestion }] : [];
    });
    for (const { tool, range, suggestion } of anchors.slice(0, isCollision(finding) ? 1 : MOST_TOOLS)) {
      const { file, startLine, endLine } = range;
      // The id leaves out the line and the wording, since both change as the pull request gets more commits.
      const id = digest([finding.rule, isCollision(finding) ? finding.tools.toSorted() : tool, file]);
      const key = JSON.stringify([file, startLine, endLine, suggestion]);
      const comment = comments.get(key) ?? { file, startLine, endLine, remarks: [] };
      comments.set(key, comment);
      const text = [remark(finding, tool), suggestion].filter(Boolean).join("\n\n");
      const isRepeat = comment.remarks.some((other) => other.text === text || suggestion);
      if (!isRepeat && comment.remarks.length < MOST_REMARKS) comment.remarks.push({ id, text });
    }
  }
  return [...comments.values()].slice(0, MOST_COMMENTS);
}

function remark(finding: Finding, tool: string): string {
  const { level, rule, message } = finding;
  const label = `${level.replace(/^./, (first) => first.toUpperCase())}${isCollision(finding) ? "" : ` on ${quote(tool)}`}:`;
  return `**${inlineMarkdown(label)}** ${inlineMarkdown(shorten(message, 1000))} <sub>${inlineMarkdown(rule)}</sub>`;
}

/** Returns undefined if the code is too long, or if escaping it for a comment would change it. */
function suggestionBlock({ replacement }: SuggestedFix): string | undefined {
  const code = replacement.replace(/\r$/gm, "");
  const block = codeBlock(code, "suggestion");
  return block.includes(`\n${code}\n`) && code.length <= LONGEST_SUGGESTION ? block : undefined;
}
