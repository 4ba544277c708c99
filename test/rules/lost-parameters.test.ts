import { params, TEXT, toolCases } from "./support.js";

const AT = "warning inputSchema";
const documented = (entry) => ({ description: `Returns the forecast.\n\nArgs:\n    ${entry}` });

toolCases("lost-parameters", [
  [
    "a zod 3 object as annotations",
    { inputSchema: { type: "object" }, annotations: { _def: { typeName: "ZodObject" } } },
    AT,
    /zod/,
  ],
  ["a zod 4 schema as a property", params({ city: { ...TEXT, def: { type: "string" } } }), AT, /zod/],
  ["parameters at the root", { inputSchema: { type: "object", city: TEXT } }, AT, /under `properties`/],
  ["parameters in the description only", documented("city (str): Its name."), AT],
  ["a docstring that lists only the context", documented("ctx: The MCP context.")],
  ["a docstring that says None", documented("None\nReturns: The forecast.")],
  ["a map", { inputSchema: { type: "object", properties: {}, additionalProperties: TEXT } }],
  ["an example of a call", { description: 'Edits a note.\n\nExample: { "file": "a.md" }' }, "warning inputSchema"],
  ["an example of a result", { description: 'Returns the names by code. Example: { "NO": "Norway" }' }],
]);
