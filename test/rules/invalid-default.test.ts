import { P, params, schema, TEXT, toolCases } from "./support.js";

const one = (fields) => params({ unit: { ...TEXT, ...fields } });
const AT = `${P}.unit.default`;
const UNITS = { type: "string", enum: ["c", "f"] };

toolCases("invalid-default", [
  ["null beside an enum", one({ ...UNITS, default: null }), `warning ${AT}`, /`null`.*`enum`/],
  [
    "a nullable type whose enum lacks null",
    one({ ...UNITS, type: ["string", "null"], default: null }),
    `warning ${AT}`,
  ],
  [
    "an enum behind a reference",
    schema({ properties: { unit: { $ref: "#/$defs/U", default: null } }, $defs: { U: UNITS } }),
    `warning ${AT}`,
  ],
  ["another value", one({ ...UNITS, default: "k" }), `warning ${AT}`],
  ["another type", one({ default: 10 }), `warning ${AT}`],
  [
    "nested",
    params({ rows: { type: "array", items: { properties: { unit: { ...UNITS, default: null } } } } }),
    `warning ${P}.rows.items.properties.unit.default`,
  ],
  ["null without an enum", one({ default: null }), `note ${AT}`],
  ["an optional enum", params({ unit: { anyOf: [UNITS, { type: "null" }], default: null } })],
  [
    "another than described",
    one({ type: "integer", default: 1, description: "A level (default 3)." }),
    `warning ${AT}`,
    /description/,
  ],
  ["as described, in other units", one({ type: "integer", default: 5000, description: "Defaults to 5 seconds." })],
  ["as described, with a separator", one({ type: "integer", default: 5000, description: "Defaults to 5,000." })],
  ["a whole number", one({ type: "integer", default: 1 })],
  [
    "behind a reference",
    schema({ properties: { a: { $ref: "#/$defs/A" } }, $defs: { A: { enum: ["c"], default: null } } }),
    "warning inputSchema.$defs.A.default",
  ],
  ["in items", params({ a: { type: "array", items: { enum: ["c"], default: null } } }), `warning ${P}.a.items.default`],
  [
    "a branch's default that another branch allows",
    params({ a: { anyOf: [{ enum: ["c"], default: null }, { type: "null" }] } }),
  ],
  [
    "out of bounds",
    params({ a: { ...TEXT, type: "integer", minimum: 1, default: 0 } }),
    `warning ${P}.a.default`,
    /minimum/,
  ],
]);
