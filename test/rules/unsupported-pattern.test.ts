import { expect, test } from "vitest";
import { check, labels, P, params, schema, TEXT, tool, toolCases } from "./support.js";

const input = (pattern) => params({ code: { ...TEXT, pattern } });
const AT = `warning ${P}.code.pattern`;

toolCases("unsupported-pattern", [
  [
    "Pydantic's Decimal",
    params({ a: { ...TEXT, pattern: String.raw`^(?!^[-+.]*$)[+-]?0*\d*\.?\d*$` } }),
    `warning ${P}.a.pattern`,
    /Decimal/,
  ],
  ["zod's e-mail address", input(String.raw`^(?!\.)(?!.*\.\.)[a-z.]+@[a-z.]+$`), AT, /OpenAI.*html5Email/],
  ...["(?=a)a", "(?<!a)b", "(?<=a)b", String.raw`\\(?!a)`, String.raw`[\P{Cc}]`].map((pattern) => [
    pattern,
    input(pattern),
    AT,
  ]),
  [
    "deep in a definition",
    schema({ $defs: { a: { type: "array", items: { anyOf: [{ pattern: "(?!a)" }] } } } }),
    "warning inputSchema.$defs.a.items.anyOf[0].pattern",
  ],
  [
    "in the keys of patternProperties",
    schema({ patternProperties: { "^(?!x)": TEXT } }),
    "warning inputSchema.patternProperties",
  ],
  ...[String.raw`\(?=a`, "[(?!]", "(?<year>a)(?:b)", String.raw`\\p{2}`].map((pattern) => [
    `${pattern} is fine`,
    input(pattern),
  ]),
  ["the output is not sent to models", { outputSchema: { type: "object", properties: { a: { pattern: "(?!a)" } } } }],
]);

test("only the chosen clients count", async () => {
  expect(labels(await check([tool("rain", input("(?!a)"))], { config: { clients: ["claude"] } }))).toEqual([]);
});
