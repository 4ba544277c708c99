import type { Json } from "../../../shared/json.js";
import type { Fault, Rule } from "../rule.js";
import { searchStrings } from "../strings.js";

const SUSPECT = /[^ -~\u00c0-\u1fff\u2010-\u2027]|\\[bu]|<!--/;
const INVISIBLE = new RegExp(
  [
    // Controls, direction overrides, zero-width marks, fillers and tag characters.
    String.raw`[\0-\x08\x0b\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2060-\u2064\u2066-\u2069\u3164\ufeff\u{e0000}-\u{e007f}]`,
    // One of these at a time is normal in emoji and in scripts other than Latin.
    String.raw`(?<![^\0-\x7f])[\u00ad\u200b-\u200f]`,
    String.raw`[\u200b-\u200f]{2}`,
    String.raw`[\ufe00-\ufe0f\u{e0100}-\u{e01ef}]{2}`,
  ].join("|"),
  "u",
);
// The flags of England, Scotland and Wales are spelt with tag characters.
const FLAG = /\u{1f3f4}[\u{e0061}-\u{e007a}]{5}\u{e007f}/gu;
// A comment in quotes is an example, and hides nothing.
const COMMENT = /(?<![`'"])<!--/;

export const hiddenText: Rule = {
  id: "hidden-text",
  level: "warning",
  summary: "A definition holds text that the model reads and a reviewer does not see.",
  checkTool: ({ raw }) => hiddenIn(raw),
  checkList: ({ listing }) => hiddenIn({ instructions: listing.snapshot.instructions }),
};

function hiddenIn(value: Json): Fault[] {
  return searchStrings(value, SUSPECT, whatIsHidden).map(({ path, result }) => ({
    path,
    cause: result.startsWith("an HTML") ? "comment" : "character",
    ...(path === "name" && { covers: [path] }),
    message: (where) =>
      `The text at ${where} holds ${result}, which a model reads and a reviewer does not see. Remove it.`,
  }));
}

function whatIsHidden(text: string, key: unknown): string | undefined {
  if (key === "pattern") return undefined;
  const code = INVISIBLE.exec(text.replace(FLAG, ""))?.[0].codePointAt(0);
  if (code !== undefined) return `an invisible character (U+${code.toString(16).toUpperCase().padStart(4, "0")})`;
  // A comment that is never closed hides nothing, unless it opens a line.
  const hides = text.includes("-->") || /^ {0,3}<!--/m.test(text);
  return hides && COMMENT.test(text) ? "an HTML comment" : undefined;
}
