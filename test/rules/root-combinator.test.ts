import { expect, test } from "vitest";
import { check, labels, params, schema, TEXT, tool, toolCases } from "./support.js";

const branches = [{ required: ["city"] }, { required: ["zip"] }];
const root = (keyword, value = branches) => schema({ properties: { city: TEXT, zip: TEXT }, [keyword]: value });

toolCases("root-combinator", [
  ...["oneOf", "anyOf", "allOf"].map((keyword) => [
    keyword,
    root(keyword),
    `warning inputSchema.${keyword}`,
    /The Claude API and the OpenAI API refuse the whole request/,
  ]),
  ["not", root("not", branches[0]), "warning inputSchema.not", /\. The OpenAI API refuses/],
  ["if", root("if", branches[0]), "warning inputSchema.if", /VS Code removes it/],
  ["the same keywords deeper down", params({ place: { ...TEXT, oneOf: [TEXT], anyOf: [TEXT], allOf: [TEXT] } })],
]);

test("only the chosen clients count", async () => {
  expect(labels(await check([tool("rain", root("oneOf"))], { config: { clients: ["cursor"] } }))).toEqual([]);
});
