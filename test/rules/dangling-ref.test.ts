import { P, params, schema, TEXT, toolCases } from "./support.js";

const refTo = ($ref, fields) => schema({ properties: { node: { $ref } }, ...fields });
const AT = `${P}.node.$ref`;

toolCases("dangling-ref", [
  ["a missing definition", refTo("#/$defs/Node"), `error ${AT}`, /points nowhere/],
  ["a leftover from OpenAPI", refTo("#/components/schemas/Node"), `error ${AT}`],
  ["a bare name", refTo("Node"), `error ${AT}`],
  ["an inherited key", refTo("#/properties/constructor"), `error ${AT}`],
  ["a missing anchor", refTo("#node"), `error ${AT}`],
  [
    "in the output",
    { outputSchema: { type: "object", properties: { a: { $ref: "#/a" } } } },
    "error outputSchema.properties.a.$ref",
  ],
  ["another document", refTo("https://example.com/node.json"), `warning ${AT}`],
  ["the root, recursively", refTo("#")],
  ["a cycle", refTo("#/$defs/a", { $defs: { a: { $ref: "#/$defs/b" }, b: { $ref: "#/$defs/a" } } })],
  ["an escaped pointer", refTo("#/$defs/a~1b%20c", { $defs: { "a/b c": TEXT } })],
  ["a boolean target", refTo("#/$defs/a", { $defs: { a: false } })],
  ["an anchor", refTo("#node", { $defs: { a: { ...TEXT, $anchor: "node" } } })],
  ["a pointer behind the schema's own id", refTo("urn:a#/$defs/a", { $id: "urn:a", $defs: { a: TEXT } })],
  [
    "a pointer inside an embedded schema",
    refTo("inner", { $defs: { inner: { $id: "inner", $ref: "#/$defs/b", $defs: { b: TEXT } } } }),
  ],
  ["a parameter named $ref, nested", params({ link: { ...TEXT, type: "object", properties: { $ref: TEXT } } })],
]);
