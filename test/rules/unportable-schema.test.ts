import { expect, test } from "vitest";
import { check, labels, P, params, schema, TEXT, tool, toolCases } from "./support.js";

const one = (fields) => params({ a: { ...TEXT, ...fields } });
const NULLABLE = one({ type: ["string", "null"] });

toolCases("unportable-schema", [
  ["a list of types", NULLABLE, `note ${P}.a.type`, /Eclipse/],
  ["zod 3's reused schema", params({ a: TEXT, b: { $ref: "#/properties/a" } }), `note ${P}.b.$ref`, /Kimi/],
  [
    "a model in $defs",
    schema({ properties: { a: { $ref: "#/$defs/A" } }, $defs: { A: TEXT } }),
    `note ${P}.a`,
    /Gemini/,
  ],
  ["recursion", params({ a: { $ref: "#" } }), `note ${P}.a.$ref`, /recursive/],
  ["an empty value", one({ enum: ["", "b"] }), `note ${P}.a.enum`],
  ["an unsigned format", one({ type: "integer", format: "uint64" }), `note ${P}.a.format`],
  ["a bracket in a class", one({ pattern: String.raw`^[a[\]]$` }), `note ${P}.a.pattern`, /DeepSeek/],
  ["a needless escape", one({ pattern: String.raw`^a\:b$` }), `note ${P}.a.pattern`, /LangChain/],
  ["a NUL escape", one({ pattern: String.raw`^[^\0]*$` }), `note ${P}.a.pattern`, /x00/],
  ["no anchors", one({ pattern: "a+" }), `note ${P}.a.pattern`, /llama/],
  ["a long nested string", one({ type: "array", items: { ...TEXT, maxLength: 2000 } }), `note ${P}.a.items.maxLength`],
  ["ordinary keywords", one({ format: "int64", pattern: String.raw`^[a\[]+$`, maxLength: 9000 })],
  ["numbers in an enum", one({ type: "integer", enum: [1, 7] }), `note ${P}.a.enum`, /Gemini/],
  ["null in an enum", one({ enum: ["a", null] }), `note ${P}.a.enum`, /xAI/],
  ["an enum without a type", params({ a: { enum: ["a"] } }), `note ${P}.a.enum`, /without a `type`/],
  ["zod 3's optional", params({ a: { anyOf: [{ not: {} }, TEXT] } }), `note ${P}.a.anyOf[0].not`, /Kimi/],
  ["a type beside anyOf", one({ anyOf: [{ format: "ipv4" }, { format: "ipv6" }] }), `note ${P}.a.anyOf`],
  ["properties on a string", one({ properties: { b: TEXT } }), `note ${P}.a.type`],
]);

test("it is off when the clients are named without `others`", async () => {
  expect(labels(await check([tool("rain", NULLABLE)], { config: { clients: ["claude"] } }))).toEqual([]);
});
