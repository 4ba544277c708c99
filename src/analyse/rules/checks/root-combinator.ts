import { COMBINATORS } from "../../../model/json-schema.js";
import { ADVICE } from "../advice.js";
import { nameClients } from "../clients.js";
import { refusalOf, refused } from "../refusals.js";
import type { Rule } from "../rule.js";

const KEYWORDS = [...COMBINATORS, "not", "enum", "if"];
const REMEDY = "Move it under a property, or split the tool.";

export const rootCombinator: Rule = {
  id: "root-combinator",
  level: "warning",
  summary: "The input schema has `oneOf`, `anyOf`, `allOf`, `not`, `enum` or `if` at its root.",
  resolution: (keywords) => `The input schema no longer has ${keywords} at its root.`,
  *checkTool({ inputSchema }, { clients }) {
    const keyword = KEYWORDS.find((name) => inputSchema[name] !== undefined);
    if (!keyword) return;
    const isUnion = COMBINATORS.includes(keyword);
    const place = { path: `inputSchema.${keyword}`, label: keyword, advice: isUnion ? ADVICE.rootUnion : undefined };
    const found = (keywords: string): string => `The input schema has ${keywords} at its root.`;
    const refusal = keyword === "if" ? undefined : refusalOf(clients, isUnion ? "rootUnion" : "rootNot");
    const strippers = nameClients(clients, ({ stripsAtRoot }) => stripsAtRoot?.includes(keyword));
    if (refusal) yield* refused(refusal, { ...place, found, remedy: REMEDY });
    else if (strippers)
      yield {
        ...place,
        message: (keywords) => `${found(keywords)} ${strippers} removes it, so the model never sees it. ${REMEDY}`,
      };
  },
};
