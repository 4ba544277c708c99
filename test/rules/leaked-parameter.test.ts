import { P, params, schema, TEXT, toolCases } from "./support.js";

const STRING = { type: "string" };
const Context = { type: "object", description: "Context object providing access to MCP capabilities." };

toolCases("leaked-parameter", [
  [
    "ctx is one fault",
    schema({ properties: { ctx: STRING }, required: ["ctx"] }),
    `warning ${P}.ctx`,
    /Remove it from the schema/,
  ],
  ["ctx without a type", params({ ctx: { default: null } }), `warning ${P}.ctx`],
  [
    "the Context class",
    schema({ properties: { context: { $ref: "#/$defs/Context" } }, $defs: { Context } }),
    `warning ${P}.context`,
  ],
  ["a decorator's wrapper", params({ args: STRING, kwargs: STRING }), `warning ${P}.args`, `warning ${P}.kwargs`],
  ["an unbound method", params({ self: STRING }), `warning ${P}.self`],
  ["a Kubernetes context", params({ context: { ...TEXT, description: "The kubeconfig context." } })],
  [
    "arguments that are passed on",
    params({ args: TEXT, kwargs: { ...TEXT, type: "object", additionalProperties: TEXT } }),
  ],
  [
    "a required context without an annotation",
    schema({ properties: { context: { title: "context", type: "string" } }, required: ["context"] }),
    `warning ${P}.context`,
  ],
  [
    "a context that is annotated as a string",
    schema({ properties: { context: { title: "Context", type: "string" } }, required: ["context"] }),
    `note ${P}.context undescribed-parameter`,
  ],
  [
    "a loop variable bound as a default",
    params({ _tool_name: { ...STRING, default: "rain" } }),
    `warning ${P}._tool_name`,
  ],
  [
    "a C# service",
    params({ httpClient: { type: "object", properties: { baseAddress: TEXT } } }),
    `warning ${P}.httpClient`,
    /dependency injection/,
  ],
]);
