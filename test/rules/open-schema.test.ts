import { expect, test } from "vitest";
import { check, manyTools, schema, toolCases } from "./support.js";

const OPEN = schema({ additionalProperties: undefined });

toolCases("open-schema", [
  ["no additionalProperties", OPEN, "warning inputSchema"],
  ["open on purpose", schema({ additionalProperties: true })],
  ["closed by unevaluatedProperties", { inputSchema: { ...OPEN.inputSchema, unevaluatedProperties: false } }],
  ["properties from a reference", { inputSchema: { type: "object", $ref: "#/$defs/a", $defs: { a: {} } } }],
]);

test("a 61st open schema beside 60 old ones is the only new one", async () => {
  const { findings } = await check(manyTools(61, OPEN), { base: manyTools(60, OPEN) });
  expect(findings.filter(({ rule }) => rule === "open-schema")).toMatchObject([
    { new: false, tools: { length: 60 }, fix: "close-schemas" },
    { new: true, level: "note", tools: ["station_60"], fix: "close-schemas" },
  ]);
});

test("60 schemas opened at once are one finding", async () => {
  const { findings } = await check(manyTools(60, OPEN), { base: manyTools(60) });
  expect(findings.filter((finding) => finding.new)).toMatchObject([{ rule: "open-schema", tools: { length: 60 } }]);
});

test("a root combinator that comes or goes neither opens nor closes the schema", async () => {
  const [plain, composed] = [undefined, [{ required: [] }]].map((anyOf) =>
    manyTools(1, { inputSchema: { ...OPEN.inputSchema, anyOf } }),
  );
  expect((await check(composed, { base: plain })).resolvedFindings).toEqual([]);
  expect((await check(plain, { base: composed })).findings).toMatchObject([{ rule: "open-schema", new: false }]);
});
