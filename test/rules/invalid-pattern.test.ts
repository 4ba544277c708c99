import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { expect, test } from "vitest";
import { P, params, TEXT, toolCases } from "./support.js";

const output = (pattern) => ({ outputSchema: { type: "object", properties: { code: { type: "string", pattern } } } });
const input = (pattern) => params({ code: { ...TEXT, pattern } });

toolCases("invalid-pattern", [
  ["Python's named group", input("(?P<year>\\d+)"), `warning ${P}.code.pattern`],
  ["a needless escape in the input is fine", input("^a\\_b$")],
  ["a Unicode class is valid", input("^\\p{L}+$"), `warning ${P}.code.pattern unsupported-pattern`],
  ["an inline modifier is fine on every Node", input("(?i:a)")],
  ["a needless escape in the output", output("^a\\_b$"), "error outputSchema.properties.code.pattern", /SDK client/],
]);

test("the SDK client's validator does throw on that output schema", () => {
  expect(() => new AjvJsonSchemaValidator().getValidator(output("^a\\_b$").outputSchema)).toThrow(/regular expression/);
});
