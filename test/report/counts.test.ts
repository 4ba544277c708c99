import fc from "fast-check";
import { countTokens as reference } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { countTokens } from "../../src/index.js";
import { analyseLists } from "../support/check.js";

const tokensOf = (text) => reference(text, { disallowedSpecial: new Set() });

test("tokens are counted as gpt-tokenizer counts them", () => {
  const text = fc.oneof(
    fc.lorem({ maxCount: 30 }),
    fc.json(),
    fc.string({ unit: "grapheme" }),
    fc.constant("搜索文档 <|endoftext|> don't"),
  );
  fc.assert(
    fc.property(text, (sample) => countTokens(sample) === tokensOf(sample)),
    { seed: 1, numRuns: 2000 },
  );
});

test("fields are summed over roots, and nested ones through $ref and combinators", async () => {
  const node = {
    type: "object",
    properties: { label: {}, children: { type: "array", items: { $ref: "#/$defs/node" } } },
  };
  const inputSchema = {
    type: "object",
    properties: {
      tree: { $ref: "#/$defs/node" },
      by: { anyOf: [{ properties: { id: {} } }, { properties: { name: {} } }] },
    },
    required: ["tree"],
    $defs: { node, unused: { properties: { never: {} } } },
  };
  const prompt = { name: "plant", description: "Plants a tree.", inputSchema };
  const { counts } = await analyseLists([{ ...prompt, title: "Stays out of the prompt" }]);
  expect(counts).toMatchObject({
    tools: 1,
    fields: 2,
    required: 1,
    nestedFields: 4,
    tokens: tokensOf(JSON.stringify(prompt)),
  });
});
