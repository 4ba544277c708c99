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
  [
    "a default behind a reference",
    schema({ properties: { a: { $ref: "#/$defs/A" } }, required: ["a"], $defs: { A: { ...TEXT, default: "x" } } }),
    `warning ${P}.a`,
  ],
  [
    "optional, with its default in prose",
    schema({ properties: { a: { ...TEXT, description: "The city (optional, default Oslo)" } }, required: ["a"] }),
    `warning ${P}.a`,
  ],
  [
    "required only in prose",
    params({ a: { ...TEXT, description: "The city (required)." } }),
    `warning ${P}.a`,
    /leave it out/,
  ],
  ["required in some calls", params({ a: { ...TEXT, description: "Required if there is no zip code." } })],
]);

test("OpenAI's strict mode wants it that way", async () => {
  const config = { clients: ["openai-strict"] };
  expect(labels(await check([tool("rain", schema(requiring(OSLO)))], { config }))).toEqual([]);
});
