import { inert } from "./inert.js";

const WORD_JOINER = "\u2060";

function escapeText(text: string): string {
  return (
    text
      .replace(/[\\*_[\]<>&|~$`]/g, "\\$&")
      // GitHub makes links of mentions, addresses, issue numbers and emoji codes after it has parsed the escapes.
      .replace(/[@#](?=\S)|:(?=\/|[^\s:]+:)|www(?=\.)|\bGH(?=-\d)/gi, `$&${WORD_JOINER}`)
      .replace(/(?<=\S)@/g, `${WORD_JOINER}@`)
  );
}

/** Report prose (see quote.ts) as Markdown on one line, with nothing active in it. */
export function inlineMarkdown(prose: string, { inTable = false } = {}): string {
  const parts = inert(prose.replace(/\s+/g, " ").trim()).split(/(?<!`)`([^`]+)`(?!`)/);
  return parts
    .map((part, at) => {
      if (at % 2 === 0) return escapeText(part);
      // In a cell, a bar ends the cell even inside a code span, and a backslash before it would undo the escape.
      return `\`${inTable ? part.replace(/\\(?=\|)/g, `\\${WORD_JOINER}`).replaceAll("|", "\\|") : part}\``;
    })
    .join("")
    .replace(/^[-+#=]|(?<=^\d+)[.)]/, "\\$&");
}

/** A fenced block that its text cannot close. */
export function codeBlock(text: string, language = ""): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}${language}\n${inert(text)}\n${fence}`;
}
