import { stoppedChanges } from "../../analyse/gate.js";
import type { Report } from "../../model/report.js";
import { renderMarkdown } from "../../render/markdown.js";
import { inlineMarkdown } from "../../shared/text/markdown.js";
import { plural, quote, shorten } from "../../shared/text/quote.js";
import { maskCredentials } from "../../shared/text/redact.js";
import { labelAdvice } from "../accept/label.js";
import { fixFooter } from "../fix-pull-request/footer.js";
import type { FixState } from "../fix-pull-request/sync.js";
import type { Gate, Result } from "../runner/result.js";

/** A result as the comment and the job summary show it. */
export function renderResult(result: Result, { maxLength, fix }: { maxLength: number; fix?: FixState }): string {
  const markdown =
    "notChecked" in result
      ? `### Tool surface: not checked\n\n${inlineMarkdown(shorten(result.notChecked, 1000))}\n`
      : renderMarkdown(withLabelAdvice(result), { maxLength, footer: fixFooter(result, result.step, fix) });
  const { name, directory } = result.step;
  const label = name || directory;
  return maskCredentials(label ? markdown.replace("\n", () => ` (${inlineMarkdown(quote(label))})\n`) : markdown);
}

/** The label is worth a mention only where a change fails the run. */
function withLabelAdvice({ gate, ...report }: Report & { gate?: Gate }): Report {
  const count = gate ? stoppedChanges(report, gate.failOn).length : 0;
  if (!gate || count === 0) return report;
  const advice = `This check fails on ${plural(count, "change")}. If ${count > 1 ? "they are" : "it is"} intended, ${labelAdvice(gate)}`;
  return { ...report, notices: [...report.notices, advice] };
}
