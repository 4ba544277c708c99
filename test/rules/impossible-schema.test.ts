import { P, params, schema, TEXT, toolCases } from "./support.js";

const LIST = { type: "array", items: TEXT, enum: ["a", "b"] };
const closed = (name) => schema({ properties: { [name]: TEXT }, required: [name] }).inputSchema;

toolCases("impossible-schema", [
  ["on an array", params({ kinds: LIST }), `warning ${P}.kinds.enum`, /into `items`/],
  ["numbers as strings", params({ days: { type: "integer", enum: ["1", "7"] } }), `warning ${P}.days.enum`],
  [
    "in the output",
    { outputSchema: { type: "object", properties: { a: LIST } } },
    "warning outputSchema.properties.a.enum",
  ],
  ["on the items", params({ kinds: { type: "array", items: { type: "string", enum: ["a"] } } })],
  ["without a type, or with null", params({ a: { enum: [1] }, b: { type: ["integer", "null"], enum: [1, null] } })],
  ["closed parts", params({ a: { allOf: [closed("x"), closed("y")] } }), `warning ${P}.a.allOf`, /Merge/],
  [
    "a closed part behind a reference",
    schema({ properties: { a: { allOf: [{ $ref: "#/$defs/X" }], required: ["y"] } }, $defs: { X: closed("x") } }),
    `warning ${P}.a.allOf`,
  ],
  ["parts that agree", params({ a: { allOf: [closed("x"), { required: ["x"] }] } })],
]);
