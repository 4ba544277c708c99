import { P, params, schema, TEXT, toolCases } from "./support.js";

const list = (fields) => ({ ...TEXT, type: "array", ...fields });

toolCases("array-without-items", [
  [
    "a parameter",
    params({ tags: list() }),
    `warning ${P}.tags`,
    /`tags`.*OpenAI API and VS Code refuse the whole request.*array schema missing items/,
  ],
  ["an array in an array", params({ grid: list({ items: list() }) }), `warning ${P}.grid.items`],
  [
    "a nullable array in a branch",
    params({ ids: { ...TEXT, anyOf: [{ type: ["array", "null"] }] } }),
    `warning ${P}.ids.anyOf[0]`,
  ],
  ["a definition", schema({ $defs: { ids: list() } }), "warning inputSchema.$defs.ids"],
  ["a tuple", params({ point: list({ prefixItems: [TEXT] }) }), `warning ${P}.point`, /tuple/],
  [
    "a closed tuple",
    params({ pair: list({ prefixItems: [TEXT], items: false }) }),
    `warning ${P}.pair`,
    /\. VS Code refuses/,
  ],
  ["empty items are fine", params({ tags: list({ items: {} }) })],
  ["the output is not sent to models", { outputSchema: { type: "object", properties: { tags: list() } } }],
]);
