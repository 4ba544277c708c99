import { P, params, toolCases } from "./support.js";

const items = { type: "integer", minimum: 0, maximum: 255 };
const RAW = { type: ["null", "array"], items };

toolCases("byte-array", [
  ["json.RawMessage", params({ plan: RAW }), `warning ${P}.plan`, /map\[string\]any/],
  ["uuid.UUID", params({ key: { type: "array", items, minItems: 16, maxItems: 16 } }), `warning ${P}.key`],
  [
    "in the output",
    { outputSchema: { type: "object", properties: { plan: RAW } } },
    "warning outputSchema.properties.plan",
  ],
  ["a colour", params({ rgb: { type: "array", items, minItems: 3, maxItems: 3 } })],
  [
    "Rust's bytes are numbers in JSON",
    params({ bytes: { type: ["array", "null"], items: { ...items, format: "uint8" } } }),
  ],
]);
