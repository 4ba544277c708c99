import { expect, test } from "vitest";
import { check, labels, P, schema, TEXT, tool, toolCases } from "./support.js";

const open = (properties, fields) => ({ inputSchema: { type: "object", properties, ...fields } });
const numbers = open({ size: { enum: [1, 2] } });

toolCases(
  "gemini-dialect",
  [
    ["a closed schema", schema({}), "warning inputSchema.additionalProperties", /Gemini/],
    ["an open one is not faulted", open({ city: TEXT })],
    ["a dialect", open({}, { $schema: "http://json-schema.org/draft-07/schema#" }), "warning inputSchema.$schema"],
    ["definitions", open({}, { $defs: { a: TEXT } }), "warning inputSchema.$defs"],
    ["a list of types", open({ city: { ...TEXT, type: ["string", "null"] } }), `warning ${P}.city.type`],
    ["numbers in an enum", numbers, `warning ${P}.size.enum`],
    ["a title beside a reference", open({ self: { $ref: "#", title: "Self" } }), `warning ${P}.self.$ref`],
    ["required on a string", open({ city: { ...TEXT, required: [] } }), `warning ${P}.city.type`],
  ],
  { config: { clients: ["gemini"] } },
);

test("it is opt-in", async () => {
  expect(labels(await check([tool("rain", numbers)]))).not.toContain("warning gemini-dialect");
});
