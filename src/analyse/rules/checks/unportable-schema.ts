import { childPath } from "../../../shared/json.js";
import { ADVICE, type Advice } from "../advice.js";
import { hasClient } from "../clients.js";
import { type Definition, labelOf, type SchemaNode } from "../definition.js";
import { isRustFormat } from "../library.js";
import { compiles, patternsOf, syntaxOf } from "../patterns.js";
import { recursiveRef } from "../refs.js";
import type { Fault, Rule } from "../rule.js";

type Place = Pick<Fault, "path" | "label">;

interface Quirk {
  find(tool: Definition): Place[];
  /** What the schema has, and who fails on it. */
  trouble: string;
  remedy: string;
  advice?: Advice;
}

const placeOf = (node: SchemaNode, keyword?: string): Place => ({
  path: keyword ? childPath(node.path, keyword) : node.path,
  label: labelOf(node),
});

const at = (nodes: SchemaNode[], keyword: string, holds: (value: unknown, node: SchemaNode) => unknown): Place[] =>
  nodes
    .filter((node) => node.schema[keyword] !== undefined && holds(node.schema[keyword], node))
    .map((node) => placeOf(node, keyword));

const patternsWhere = (nodes: SchemaNode[], holds: (source: string) => boolean): Place[] =>
  patternsOf(nodes).filter(({ source }) => holds(source));

const QUIRKS: Quirk[] = [
  {
    find: ({ inputs }) => at(inputs, "type", Array.isArray),
    trouble:
      "a list of types. Copilot for Eclipse and some gateways drop tools for that, and Gemini can refuse the request",
    remedy: "Use one type, or `anyOf`.",
    advice: ADVICE.typeArray,
  },
  {
    find: ({ inputs }) => at(inputs, "$ref", (ref) => typeof ref === "string" && ref.startsWith("#/properties/")),
    trouble: "a reference that does not point into `$defs`. Kimi and OpenAI's strict mode refuse the request for that",
    remedy: "Write the schema in place.",
    advice: ADVICE.refOutsideDefs,
  },
  {
    find: ({ parameters }) =>
      parameters
        .filter(
          ({ parent, variants }) =>
            !parent?.parent &&
            variants.some(({ $ref }) => typeof $ref === "string" && /^#\/(?:\$defs|definitions)\//.test($ref)),
        )
        .map((parameter) => placeOf(parameter)),
    trouble: "a `$ref` into `$defs`. Claude Cowork sends such an object as a string, and Gemini can refuse `$defs`",
    remedy: "Write the schema in place.",
    advice: ADVICE.inlineRef,
  },
  {
    find: ({ inputs }) => {
      const node = inputs.some(({ schema }) => schema.$ref) && recursiveRef(inputs);
      return node ? [placeOf(node, "$ref")] : [];
    },
    trouble: "a recursive reference. Gemini can refuse the request for that",
    remedy: "Unroll it to a fixed depth.",
  },
  {
    find: ({ inputs }) => at(inputs, "enum", (values) => Array.isArray(values) && values.includes("")),
    trouble: "an empty string among the allowed values. Gemini can refuse the request for that",
    remedy: "Remove it, and make the parameter optional.",
  },
  {
    find: ({ inputs, outputs }) => at([...inputs, ...outputs], "format", isRustFormat),
    trouble:
      "a format such as `uint64`, which is not standard. Clients that use Ajv, such as OpenCode, print a warning for each",
    remedy: "Remove the format.",
    advice: { rmcp: 'schemars writes this for unsigned and small integers: add `#[schemars(with = "i64")]`.' },
  },
  {
    find: ({ inputs }) => patternsWhere(inputs, (source) => syntaxOf(source).bracketInClass),
    trouble: "an unescaped `[` inside a character class. DeepSeek refuses the request for that",
    remedy: "Write `\\[`.",
  },
  {
    find: ({ inputs }) => patternsWhere(inputs, (source) => !compiles(source, "u") && compiles(source, "")),
    trouble:
      "a pattern that does not compile with JavaScript's `u` flag. LangChain.js then fails every call to the tool",
    remedy: "Remove needless escapes, such as `\\:`.",
  },
  {
    find: ({ inputs }) =>
      at(
        inputs,
        "pattern",
        (source) => typeof source === "string" && !(source.startsWith("^") && source.endsWith("$")),
      ),
    trouble: "a pattern that is not anchored. llama.cpp, and so LM Studio, can refuse the request for that",
    remedy: "Start it with `^` and end it with `$`, adding `.*` where more text may follow.",
  },
  {
    find: ({ inputs }) =>
      at(inputs, "maxLength", (most, { parent }) => typeof most === "number" && most >= 2000 && parent?.parent),
    trouble: "a nested length limit of 2,000 or more. llama.cpp, and so LM Studio, can refuse the request for that",
    remedy: "Check the length in the handler.",
  },
];

export const unportableSchema: Rule = {
  id: "unportable-schema",
  level: "note",
  summary: "A schema is valid and the main clients take it, but some other client does not.",
  *checkTool(tool, { clients }) {
    if (!hasClient(clients, "others")) return;
    for (const { find, trouble, remedy, advice } of QUIRKS)
      for (const { path, label } of find(tool))
        yield {
          path,
          label,
          cause: trouble,
          advice,
          message: (where) => `The schema of ${where} has ${trouble}. ${remedy}`,
        };
  },
};
