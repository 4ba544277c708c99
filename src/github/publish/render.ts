import { renderMarkdown } from "../../render/markdown.js";
import { inlineMarkdown } from "../../shared/text/markdown.js";
import { quote, shorten } from "../../shared/text/quote.js";
import { maskCredentials } from "../../shared/text/redact.js";
import { fixFooter } from "../fix-pull-request/footer.js";
import type { FixState } from "../fix-pull-request/sync.js";
import type { Result } from "../runner/result.js";

/** A result as the comment and the job summary show it. */
export function renderResult(result: Result, { maxLength, fix }: { maxLength: number; fix?: FixState }): string {
  const markdown =
    "notChecked" in result
      ? `### Tool surface: not checked\n\n${inlineMarkdown(shorten(result.notChecked, 1000))}\n`
      : renderMarkdown(result, { maxLength, footer: fixFooter(result, result.step, fix) });
  const { name, directory } = result.step;
  const label = name || directory;
  return maskCredentials(label ? markdown.replace("\n", () => ` (${inlineMarkdown(quote(label))})\n`) : markdown);
}
