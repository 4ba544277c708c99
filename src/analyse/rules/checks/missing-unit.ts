import { wordSet } from "../../../model/words.js";
import { hasType, labelOf, type Parameter } from "../definition.js";
import type { Rule } from "../rule.js";

const QUANTITIES = wordSet("timeout duration delay interval ttl wait sleep timestamp distance radius");
const MENTION = new RegExp(`(${[...QUANTITIES].join("|")})(?=(.{0,200}))`, "gis");
const UNIT =
  /second|\b(?:m?secs?|[mnu]s|mins?|k?m|mi|ft|px|pt)\b|minute|hour|\bdays?\b|week|month|year|milli|unix|epoch|met(?:er|re)|mile|feet|inch|pixel|point|degree|percent|frame|step|tick|beat|block|unit|number of|\d ?m?s\b|\(s\)|[^\0-\u2fff]/i;

export const missingUnit: Rule = {
  id: "missing-unit",
  level: "warning",
  isStyle: true,
  summary: "A duration or distance does not name its unit.",
  *checkTool({ parameters, prose }) {
    const quantities = parameters.filter(isQuantity);
    if (quantities.length === 0) return;
    // The tool's description may give the unit in passing.
    const explained = new Set(
      [...prose.matchAll(MENTION)].flatMap(([, quantity, after]) =>
        UNIT.test(after ?? "") ? quantity?.toLowerCase() : [],
      ),
    );
    for (const quantity of quantities) {
      const { words, description, path } = quantity;
      if (explained.has(words.at(-1)) || UNIT.test(`${words.join(" ")} ${description}`)) continue;
      yield {
        path,
        label: labelOf(quantity),
        covers: [path],
        message: (where) =>
          `No unit is given for ${where}, so a model has to guess it. Put the unit in the name or description, as in \`timeout_ms\`.`,
      };
    }
  },
};

function isQuantity({ words, variants }: Parameter): boolean {
  const noun = words.at(-1) ?? "";
  // A radius with a qualifier is most often part of a drawing.
  if (!QUANTITIES.has(noun) || (noun === "radius" && words.length > 1)) return false;
  return variants.some((variant) => hasType(variant, "number") || hasType(variant, "integer"));
}
