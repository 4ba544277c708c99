import { expect, test } from "vitest";
import { check, labels, P, params, schema, TEXT, tool, toolCases } from "./support.js";

const requiring = (city) => ({ properties: { city }, required: ["city"] });
const OSLO = { ...TEXT, default: "Oslo" };

toolCases("required-default", [
  ["at the top", schema(requiring(OSLO)), `warning ${P}.city`],
  ["nested", params({ place: { type: "object", ...requiring(OSLO) } }), `warning ${P}.place.properties.city`],
  [
    "described as optional",
    schema(requiring({ ...TEXT, description: "The city (optional)." })),
    `warning ${P}.city`,
    /"optional"/,
  ],
  ["with an optional part", schema(requiring({ ...TEXT, description: "JSON with the keys: name, zip (optional)" }))],
  ["optional", params({ city: OSLO })],
  ["the tag of a union", schema(requiring({ ...OSLO, const: "Oslo" }))],
]);

test("OpenAI's strict mode wants it that way", async () => {
  const config = { clients: ["openai-strict"] };
  expect(labels(await check([tool("rain", schema(requiring(OSLO)))], { config }))).toEqual([]);
});
