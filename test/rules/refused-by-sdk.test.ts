import { ToolSchema } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, checkServer, manyTools, P, params, schema, tool, toolCases } from "./support.js";

const REFUSED = [
  ["no input schema", { inputSchema: undefined }, "error inputSchema", /SDK client refuses the whole list/],
  ["an input schema that is an array", { inputSchema: [] }, "error inputSchema"],
  ["a raw zod shape", { inputSchema: { query: { type: "string" } } }, "error inputSchema.type"],
  ["a misspelt root type is one fault", schema({ type: "obj" }), "error inputSchema.type"],
  [
    "a root union is one fault, naming both refusals",
    { inputSchema: { anyOf: [{ type: "object" }] } },
    "error inputSchema.type",
    /SDK client.*Claude.*`anyOf`/,
  ],
  ["a null description is one fault", { description: null }, "error description", /instead of sending `null`/],
  ["no name", { name: undefined }, "error name"],
  ["null annotations", { annotations: null }, "error annotations"],
  [
    "a hint as a string",
    { annotations: { readOnlyHint: "true" } },
    "error annotations.readOnlyHint",
    /must be a boolean/,
  ],
  ["a boolean `required` is one fault", schema({ required: true }), "error inputSchema.required"],
  ["a type in place of a property's schema", params({ "a.b": "string" }), `error ${P}["a.b"]`],
  ["a boolean property schema", params({ any: true }), `error ${P}.any`],
  ["an array as output", { outputSchema: { type: "array" } }, "error outputSchema.type"],
  ["an icon without a source", { icons: [{}] }, "error icons[0].src"],
];
toolCases("refused-by-sdk", [...REFUSED, ["unknown keys are fine", { vendor: 1, annotations: { vendor: null } }]]);

describe("on 2026-07-28", () => {
  toolCases(
    "refused-by-sdk",
    [
      ["any output schema is fine", { outputSchema: { type: "array" } }],
      ["a boolean property schema troubles only older clients", params({ any: true }), `warning ${P}.any`],
      ["the input must still be an object", { inputSchema: {} }, "error inputSchema.type"],
    ],
    { modern: true },
  );
});

test("one tool of 19 with an empty schema gives 19 tools and one error", async () => {
  const report = await check([...manyTools(18), tool("broken", { inputSchema: {} })]);
  expect(report).toMatchObject({ code: 1, counts: { tools: 19 }, findings: [{ level: "error", tools: ["broken"] }] });
});

test("entries that are not objects are one finding", async () => {
  expect((await check([null, 3, "tool", []])).findings).toMatchObject([
    { rule: "refused-by-sdk", sites: { length: 4 } },
  ]);
});

test("a null cursor", async () => {
  const { findings } = await checkServer("const listTools = () => ({ tools, nextCursor: null });");
  expect(findings).toMatchObject([{ rule: "refused-by-sdk", sites: [{ tool: "", path: "nextCursor" }] }]);
});

test("agrees with the SDK's own schema on random tools", async () => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom("object", "dark", "optional", true, [], {}));
  const some = (keys, values) => fc.dictionary(fc.constantFrom(...keys), values, { maxKeys: 2, noNullPrototype: true });
  const inner = some(["type", "properties", "required", "title", "readOnlyHint", "taskSupport", "src", "theme"], value);
  const outer = ["title", "description", "inputSchema", "outputSchema", "annotations", "execution", "icons", "_meta"];
  const part = fc.oneof(
    value,
    inner,
    fc.array(inner),
    inner.map((fields) => ({ type: "object", ...fields })),
  );
  const tools = fc.sample(some(outer, part), { seed: 6, numRuns: 600 }).map((fields, at) => tool(`t${at}`, fields));
  const refused = tools.filter((entry) => !ToolSchema.safeParse(entry).success).map(({ name }) => name);
  const { findings } = await check(tools);
  const found = findings.flatMap((finding) => (finding.rule === "refused-by-sdk" ? finding.tools : []));
  expect(new Set(found)).toEqual(new Set(refused));
  expect(refused.length).toBeGreaterThan(100);
  expect(refused.length).toBeLessThan(550);
});

test.each([{ nullable: true }, { id: "a", type: "string" }])(
  "an output schema with %j, which the SDK cannot compile",
  async (value) => {
    const outputSchema = { type: "object", properties: { value } };
    expect(() => new AjvJsonSchemaValidator().getValidator(outputSchema)).toThrow();
    expect((await check([tool("rain", { outputSchema })])).findings).toMatchObject([
      { rule: "refused-by-sdk", level: "error" },
    ]);
  },
);
