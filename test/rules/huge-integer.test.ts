import { P, params, TEXT, toolCases } from "./support.js";

const integer = (fields) => ({ ...TEXT, type: "integer", ...fields });

toolCases("huge-integer", [
  [
    "the largest int64",
    params({ id: integer({ maximum: 2 ** 63 - 1 }) }),
    `warning ${P}.id.maximum`,
    /Claude API refuses/,
  ],
  ["the smallest", params({ id: integer({ minimum: -(2 ** 63) }) }), `warning ${P}.id.minimum`],
  [
    "the largest uint64, nested",
    params({ ids: { ...TEXT, type: "array", items: integer({ exclusiveMaximum: 2 ** 64 }) } }),
    `warning ${P}.ids.items.exclusiveMaximum`,
  ],
  ["as a length", params({ text: { ...TEXT, maxLength: 2 ** 63 } }), `warning ${P}.text.maxLength`],
  ["zod's safe bound is fine", params({ id: integer({ maximum: Number.MAX_SAFE_INTEGER }) })],
  ["the largest float is no integer", params({ size: { ...TEXT, type: "number", maximum: Number.MAX_VALUE } })],
  [
    "a 64-bit id",
    params({ post_id: { type: "integer", description: "Such as 725653563933458432." } }),
    `warning ${P}.post_id`,
    /as strings/,
  ],
  ["that id as a string", params({ post_id: { type: "string", description: "Such as 725653563933458432." } })],
]);
