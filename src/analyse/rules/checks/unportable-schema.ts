import { mapGroups } from "../../../shared/group-by.js";
import { childPath, isObject, type Json } from "../../../shared/json.js";
import { ADVICE, type Advice } from "../advice.js";
import { hasClient } from "../clients.js";
import { hasType, labelOf, type SchemaNode } from "../definition.js";
import { isRustFormat } from "../library.js";
import { compiles, patternsOf, syntaxOf } from "../patterns.js";
import { recursiveRef } from "../refs.js";
import type { Fault, Rule } from "../rule.js";

interface Quirk {
  /** What the schema has, and who fails on it. */
  trouble: string;
  remedy: string;
  advice?: Advice;
}

interface KeywordQuirk extends Quirk {
  keyword: string;
  holds(value: Json | undefined, node: SchemaNode): unknown;
}

const RUST_FORMAT: KeywordQuirk = {
  keyword: "format",
  holds: isRustFormat,
  trouble:
    "a format such as `uint64`, which is not standard. Clients that use Ajv, such as OpenCode, print a warning for each",
  remedy: "Remove the format.",
  advice: { rmcp: 'schemars writes this for unsigned and small integers: add `#[schemars(with = "i64")]`.' },
};

const KEYWORD_QUIRKS: KeywordQuirk[] = [
  RUST_FORMAT,
  {
    keyword: "type",
    holds: Array.isArray,
    trouble:
      "a list of types. Copilot for Eclipse and some gateways drop such tools, and Gemini can refuse the request",
    remedy: "Use one type, or `anyOf`.",
    advice: ADVICE.typeArray,
  },
  {
    keyword: "$ref",
    holds: (ref) => typeof ref === "string" && ref.startsWith("#/properties/"),
    trouble:
      "a reference that does not point into `$defs`. Kimi and OpenAI's strict mode refuse the request because of it",
    remedy: "Write the schema in place.",
    advice: ADVICE.refOutsideDefs,
  },
  {
    keyword: "enum",
    holds: (values) => Array.isArray(values) && values.includes(""),
    trouble: "an empty string among the allowed values. Gemini can refuse the request because of it",
    remedy: "Remove it, and make the parameter optional.",
  },
  {
    keyword: "enum",
    holds: (values, { schema }) => Array.isArray(values) && values.includes(null) && typeof schema.type === "string",
    trouble: "`null` among the allowed values. xAI can refuse the request because of it",
    remedy: "Remove it, and make the parameter optional.",
  },
  {
    keyword: "enum",
    holds: (values) => Array.isArray(values) && values.some((value) => value !== null && typeof value !== "string"),
    trouble: "allowed values that are not strings. Gemini can refuse the request because of it",
    remedy: "Use strings, or `minimum` and `maximum`.",
  },
  {
    keyword: "enum",
    holds: (_, { schema, keyword, parent }) =>
      keyword === "properties" && !schema.type && !schema.$ref && parent?.schema.type === "object",
    trouble: "an `enum` without a `type`. Gemini and Kimi can refuse the request because of it",
    remedy: "Add the type.",
  },
  {
    keyword: "not",
    holds: (schema) => isObject(schema) && Object.keys(schema).length === 0,
    trouble: "`not: {}`. Kimi and OpenAI's strict mode can refuse the request because of it",
    remedy: "Remove it.",
    advice: { typescript: "zod 3 writes this for `.optional().nullable()`: put `.optional()` last, and only once." },
  },
  {
    keyword: "anyOf",
    holds: (_, { schema, parent }) => parent && schema.type,
    trouble: "a `type` beside `anyOf`. Kimi can refuse the request because of it",
    remedy: "Move the type into each branch.",
  },
  {
    keyword: "type",
    holds: (_, { schema, parent }) => parent && schema.properties && !hasType(schema, "object"),
    trouble: "`properties` on a type other than `object`. Gemini can refuse the request because of it",
    remedy: "Correct the type, or remove them.",
  },
  {
    keyword: "pattern",
    holds: (source) => typeof source === "string" && !(source.startsWith("^") && source.endsWith("$")),
    trouble: "a pattern that is not anchored. llama.cpp, and so LM Studio, can refuse the request because of it",
    remedy: "Start it with `^` and end it with `$`, adding `.*` where more text may follow.",
  },
  {
    keyword: "maxLength",
    holds: (most, { parent }) => typeof most === "number" && most >= 2000 && parent?.parent,
    trouble:
      "a nested length limit of 2,000 or more. llama.cpp, and so LM Studio, can refuse the request because of it",
    remedy: "Check the length in the handler.",
  },
];
const BY_KEYWORD = mapGroups(KEYWORD_QUIRKS, ({ keyword }) => keyword);

const PATTERN_QUIRKS: (Quirk & { holds(source: string): boolean })[] = [
  {
    holds: (source) => syntaxOf(source).bracketInClass,
    trouble: "an unescaped `[` inside a character class. DeepSeek refuses the request because of it",
    remedy: "Write `\\[`.",
  },
  {
    holds: (source) => syntaxOf(source).digitEscape,
    trouble: "a pattern with `\\0` or a backreference. Muse Spark refuses the request because of it",
    remedy: "Write `\\x00` for `\\0`, and check a backreference in the handler.",
  },
  {
    holds: (source) => !compiles(source, "u") && compiles(source, ""),
    trouble:
      "a pattern that does not compile with JavaScript's `u` flag. LangChain.js then fails every call to the tool",
    remedy: "Remove needless escapes, such as `\\:`.",
  },
];

const INTO_DEFS: Quirk = {
  trouble: "a `$ref` into `$defs`. Claude Cowork sends such an object as a string, and Gemini can refuse `$defs`",
  remedy: "Write the schema in place.",
  advice: ADVICE.inlineRef,
};

const RECURSIVE: Quirk = {
  trouble: "a recursive reference. Gemini can refuse the request because of it",
  remedy: "Unroll it to a fixed depth.",
};

export const unportableSchema: Rule = {
  id: "unportable-schema",
  level: "note",
  summary: "A schema is valid and the main clients take it, but some other client does not.",
  *checkTool({ inputs, outputs, parameters }, { clients }) {
    if (!hasClient(clients, "others")) return;
    for (const node of inputs)
      for (const keyword in node.schema) {
        const quirks = BY_KEYWORD.get(keyword);
        if (quirks)
          for (const quirk of quirks) if (quirk.holds(node.schema[keyword], node)) yield faultAt(node, keyword, quirk);
      }
    for (const node of outputs) if (isRustFormat(node.schema.format)) yield faultAt(node, "format", RUST_FORMAT);
    for (const { source, path, label } of patternsOf(inputs))
      for (const quirk of PATTERN_QUIRKS) if (quirk.holds(source)) yield faultOf(path, label, quirk);
    if (!inputs.some(({ schema }) => schema.$ref)) return;
    for (const parameter of parameters) {
      const { parent, path, variants, resolved } = parameter;
      // `dangling-ref` reports a reference that leads nowhere.
      if (!parent?.parent && resolved.length > variants.length && variants.some(({ $ref }) => pointsIntoDefs($ref)))
        yield faultOf(path, labelOf(parameter), INTO_DEFS);
    }
    const recursive = recursiveRef(inputs);
    if (recursive) yield faultAt(recursive, "$ref", RECURSIVE);
  },
};

function pointsIntoDefs(ref: Json | undefined): boolean {
  return typeof ref === "string" && /^#\/(?:\$defs|definitions)\//.test(ref);
}

function faultAt(node: SchemaNode, keyword: string, quirk: Quirk): Fault {
  return faultOf(childPath(node.path, keyword), labelOf(node), quirk);
}

function faultOf(path: string, label: string, { trouble, remedy, advice }: Quirk): Fault {
  return {
    path,
    label,
    cause: trouble,
    advice,
    message: (where) => `The schema of ${where} has ${trouble}. ${remedy}`,
  };
}
