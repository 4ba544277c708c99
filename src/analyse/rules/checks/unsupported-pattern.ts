import { ADVICE } from "../advice.js";
import { patternsOf, syntaxOf } from "../patterns.js";
import { refusalOf, refused } from "../refusals.js";
import type { Rule } from "../rule.js";

const REMEDY = "Rewrite the pattern, or leave it out of the schema and check the value in the handler.";

/** Patterns that a library writes, by how they start. */
const ORIGINS = [
  {
    start: String.raw`^(?!\.)(?!.*\.\.)`,
    remedy:
      "zod 4 writes this for `z.email()` before version 4.6: update zod, or use `z.email({ pattern: z.regexes.html5Email })`.",
  },
  {
    start: "^(?!^[-+.]*$)",
    remedy:
      "Some versions of Pydantic write this for `Decimal`: take a `str` or a `float`, and convert it in the handler.",
  },
];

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
      const origin = ORIGINS.find(({ start }) => source.startsWith(start));
      yield* refused(refusalOf(clients, lookaround ? "lookaround" : "unicodeProperty"), {
        path,
        label,
        cause: syntax + origin?.start,
        found: (where) => `The pattern of ${where} uses ${syntax}.`,
        ...(origin ? { remedy: origin.remedy } : { remedy: REMEDY, advice: ADVICE.pattern }),
      });
    }
  },
};
