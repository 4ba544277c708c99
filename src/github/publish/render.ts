import { stoppedChanges } from "../../analyse/gate.js";
import type { Report } from "../../model/report.js";
import { renderMarkdown } from "../../render/markdown.js";
import { inlineMarkdown } from "../../shared/text/markdown.js";
import { plural, quote, shorten } from "../../shared/text/quote.js";
import { maskCredentials } from "../../shared/text/redact.js";
import { labelAdvice } from "../accept/label.js";
import { fixFooter } from "../fix-pull-request/footer.js";
import type { FixState } from "../fix-pull-request/sync.js";
import { rulesUrl } from "../runner/own-action.js";
import type { Gate, Result } from "../runner/result.js";

interface Rendering {
  maxLength: number;
  fix?: FixState;
  /** For the job summary, which also has the old findings and the table of all tools. */
  full?: boolean;
}

/** A result as the comment or the job summary shows it. */
export function renderResult(result: Result, { maxLength, fix, full }: Rendering): string {
  const markdown =
    "notChecked" in result
      ? `### Tool surface: not checked\n\n${inlineMarkdown(shorten(result.notChecked, 1000))}\n`
      : renderMarkdown(result, {
          maxLength,
          full,
          fullReportAt: "the job summary",
          rulesUrl: rulesUrl(),
          failOn: result.gate?.failOn,
          acceptAdvice: acceptAdvice(result),
          footer: fixFooter(result, result.step, fix),
        });
  const { name, directory } = result.step;
  const label = name || directory;
  return maskCredentials(label ? markdown.replace("\n", () => ` (${inlineMarkdown(quote(label))})\n`) : markdown);
}

/** The label is worth a mention only where a change fails the run. */
function acceptAdvice({ gate, ...report }: Report & { gate?: Gate }): string | undefined {
  const count = gate ? stoppedChanges(report, gate.failOn).length : 0;
  if (!gate || count === 0) return undefined;
  return `This check fails on ${plural(count, "change")}. If ${count > 1 ? "they are" : "it is"} intended, ${labelAdvice(gate)}`;
}
