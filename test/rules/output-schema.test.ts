import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { expect, test } from "vitest";
import { check, manyTools, toolCases } from "./support.js";

const output = (fields) => ({ outputSchema: { type: "object", ...fields } });
const TUPLE = output({ properties: { pair: { type: "array", prefixItems: [{ type: "number" }], items: false } } });

toolCases("output-schema", [
  ["draft-04", output({ $schema: "http://json-schema.org/draft-04/schema#" }), "warning outputSchema.$schema"],
  [
    "draft-07",
    output({ $schema: "http://json-schema.org/draft-07/schema#" }),
    "note outputSchema.$schema",
    /Claude Desktop/,
  ],
  ["2020-12", output({ $schema: "https://json-schema.org/draft/2020-12/schema" })],
  ["a closed tuple", TUPLE, "warning outputSchema.properties.pair.items"],
]);

test("the SDK client does reject a valid result for that tuple", () => {
  expect(new AjvJsonSchemaValidator().getValidator(TUPLE.outputSchema)({ pair: [1] }).valid).toBe(false);
});

test("draft-07 is not new in a tool that is added to a server that already declares it", async () => {
  const tools = manyTools(2, output({ $schema: "http://json-schema.org/draft-07/schema#" }));
  expect((await check(tools, { base: tools.slice(0, 1) })).findings).toMatchObject([{ new: false }]);
});
