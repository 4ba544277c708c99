import { P, params, schema, TEXT, toolCases } from "./support.js";

const AT = `warning ${P}.value`;

toolCases("untyped-parameter", [
  ["an empty schema is one fault", params({ value: {} }), AT, /as strings.*`type`/],
  ["only a description", params({ value: { description: "Anything." } }), AT],
  ["anything or null", params({ value: { anyOf: [{}, { type: "null" }] } }), AT],
  ["behind a reference", schema({ properties: { value: { $ref: "#/$defs/a" } }, $defs: { a: {} } }), AT],
  ["nested", params({ row: { type: "object", properties: { value: {} } } }), `note ${P}.row.properties.value`],
  ["a union", params({ value: { description: "Either.", anyOf: [TEXT, { type: "number" }] } })],
  ["an enum", params({ value: { enum: [1, "a"] } })],
  [
    "a branch that narrows its parent",
    params({ row: { type: "object", properties: { a: TEXT }, anyOf: [{ properties: { a: { minLength: 1 } } }] } }),
  ],
]);
