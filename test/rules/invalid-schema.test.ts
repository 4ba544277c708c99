import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { check, P, params, schema, TEXT, tool, toolCases } from "./support.js";

const DRAFT_07 = "http://json-schema.org/draft-07/schema#";
const one = (fields, $schema) => schema({ $schema, properties: { value: { ...TEXT, ...fields } } });
const tuple = { type: "array", items: [{ type: "string" }] };
const bound = { type: "number", minimum: 0, exclusiveMinimum: true };

toolCases("invalid-schema", [
  ["an unknown type", one({ type: "str" }), `error ${P}.value.type`, /must be one of array, boolean/],
  [
    "one fault for one broken parameter",
    params({ q: { type: "array", required: true } }),
    `error ${P}.q.required`,
    /parent's `required`/,
  ],
  ["a null description", one({ description: null }), `error ${P}.value.description`],
  ["an enum that is no array", one({ enum: "a" }, DRAFT_07), `error ${P}.value.enum`],
  ["a repeated required name", schema({ properties: { a: TEXT }, required: ["a", "a"] }), "error inputSchema.required"],
  [
    "deep in the output",
    { outputSchema: { type: "object", $defs: { a: { anyOf: [] } } } },
    "error outputSchema.$defs.a.anyOf",
  ],
  ["a boolean bound", one(bound), `error ${P}.value.exclusiveMinimum`],
  [
    "a boolean bound in draft-04, where it is valid",
    one(bound, "http://json-schema.org/draft-04/schema#"),
    `warning ${P}.value.exclusiveMinimum`,
    /Claude API/,
  ],
  ["an old tuple in 2020-12", one(tuple, "https://json-schema.org/draft/2020-12/schema"), `error ${P}.value.items`],
  ["an old tuple with no dialect", one(tuple), `warning ${P}.value.items`, /minItems/],
  [
    "an old tuple in draft-07, which Claude reads as 2020-12",
    one(tuple, DRAFT_07),
    `warning ${P}.value.items`,
    /Claude API/,
  ],
  ["a repeated value", one({ enum: ["GET", "PUT", "GET"] }), `warning ${P}.value.enum`, /twice.*VS Code/],
  ["an empty enum", one({ enum: [] }), `warning ${P}.value.enum`, /VS Code/],
  ["keywords as parameter names are fine", params({ type: TEXT, required: TEXT, items: TEXT, constructor: TEXT })],
  [
    "data and unknown keywords are not schemas",
    one({ type: "object", default: { type: 1 }, toString: 1, nullable: true }),
  ],
]);

test("agrees with Ajv on random 2020-12 schemas", async () => {
  const keywords = [
    "type",
    "items",
    "anyOf",
    "required",
    "minimum",
    "minLength",
    "properties",
    "not",
    "title",
    "$defs",
  ];
  const { node } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom("string", -1, 2, true, null, [], ["null"]),
      tie("node"),
      fc.tuple(tie("node")),
    ),
    node: fc.dictionary(fc.constantFrom(...keywords), tie("value"), { maxKeys: 2, noNullPrototype: true }),
  }));
  const $schema = "https://json-schema.org/draft/2020-12/schema";
  const tools = fc
    .sample(node, { seed: 6, numRuns: 600 })
    .map((value, at) => tool(`t${at}`, schema({ $schema, properties: { value } })));
  const ajv = new Ajv2020();
  const invalid = tools.filter(({ inputSchema }) => !ajv.validateSchema(inputSchema)).map(({ name }) => name);
  const { findings } = await check(tools);
  const found = findings.flatMap(({ rule, level, tools }) =>
    rule === "invalid-schema" && level === "error" ? tools : [],
  );
  expect(new Set(found)).toEqual(new Set(invalid));
  expect(invalid.length).toBeGreaterThan(100);
  expect(invalid.length).toBeLessThan(550);
});
