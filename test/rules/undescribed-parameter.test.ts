import { P, params, TEXT, toolCases } from "./support.js";

const bare = { type: "string" };

toolCases("undescribed-parameter", [
  ["a plain name", params({ city: bare }), `note ${P}.city`],
  ["one letter", params({ q: bare }), `warning ${P}.q`, /name alone/],
  ["a placeholder", params({ arg1: bare }), `warning ${P}.arg1`],
  ["a short word", params({ id: bare }), `note ${P}.id`],
  ["a described letter", params({ q: TEXT })],
  ["described in a docstring", { description: "Finds a city.\n\n:param q: Its name.", ...params({ q: bare }) }],
  ["described in NumPy's style", { description: "Finds a city.\n\nq : str\n    Its name.", ...params({ q: bare }) }],
  ["described in aligned columns", { description: "Finds a city.\n\nq    (str): Its name.", ...params({ q: bare }) }],
  ["described in a branch", params({ city: { anyOf: [TEXT, { type: "null" }] } })],
  ["an enum speaks for itself", params({ unit: { enum: ["c", "f"] } })],
  ["a name that says it all", params({ query: bare })],
]);
