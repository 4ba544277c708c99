import { ADVICE } from "../advice.js";
import { patternsOf, syntaxOf } from "../patterns.js";
import { refusalOf, refused } from "../refusals.js";
import type { Rule } from "../rule.js";

const ZOD_EMAIL = String.raw`^(?!\.)(?!.*\.\.)`;
const REMEDY = "Rewrite the pattern, or leave it out of the schema and check the value in the handler.";
const ZOD_EMAIL_REMEDY =
  "zod 4 writes this for `z.email()` before version 4.6: update zod, or use `z.email({ pattern: z.regexes.html5Email })`.";

export const unsupportedPattern: Rule = {
  id: "unsupported-pattern",
  level: "warning",
  summary: "A `pattern` uses lookaround or a Unicode property, which a provider refuses.",
  resolution: (where) => `The pattern of ${where} is now portable.`,
  *checkTool({ inputs }, { clients }) {
    for (const { source, path, label } of patternsOf(inputs)) {
      const { lookaround, unicodeProperty } = syntaxOf(source);
      if (!lookaround && !unicodeProperty) continue;
      const syntax = lookaround ? "lookaround, such as `(?!…)`" : "a Unicode property, such as `\\p{L}`";
      const isZodEmail = source.startsWith(ZOD_EMAIL);
      yield* refused(refusalOf(clients, lookaround ? "lookaround" : "unicodeProperty"), {
        path,
        label,
        cause: syntax + isZodEmail,
        found: (where) => `The pattern of ${where} uses ${syntax}.`,
        ...(isZodEmail ? { remedy: ZOD_EMAIL_REMEDY } : { remedy: REMEDY, advice: ADVICE.pattern }),
      });
    }
  },
};
