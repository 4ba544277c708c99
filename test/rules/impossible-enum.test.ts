import { P, params, TEXT, toolCases } from "./support.js";

const LIST = { type: "array", items: TEXT, enum: ["a", "b"] };

toolCases("impossible-enum", [
  ["on an array", params({ kinds: LIST }), `warning ${P}.kinds.enum`, /into `items`/],
  ["numbers as strings", params({ days: { type: "integer", enum: ["1", "7"] } }), `warning ${P}.days.enum`],
  [
    "in the output",
    { outputSchema: { type: "object", properties: { a: LIST } } },
    "warning outputSchema.properties.a.enum",
  ],
  ["on the items", params({ kinds: { type: "array", items: { type: "string", enum: ["a"] } } })],
  ["without a type, or with null", params({ a: { enum: [1] }, b: { type: ["integer", "null"], enum: [1, null] } })],
]);
