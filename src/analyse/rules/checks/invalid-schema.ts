import { childPath, type Json } from "../../../shared/json.js";
import { ADVICE } from "../advice.js";
import type { Client } from "../clients.js";
import { labelOf, type SchemaNode } from "../definition.js";
import { refusalOf, refused } from "../refusals.js";
import type { Fault, Rule } from "../rule.js";
import { type Violation, validators, violations } from "../validators.js";

type Dialect = "draft2020" | "draft07";

export const invalidSchema: Rule = {
  id: "invalid-schema",
  level: "error",
  summary: "A schema is not valid JSON Schema.",
  *checkTool({ inputs, outputs }, { clients }) {
    const { draft07, draft2020 } = validators();
    for (const nodes of [inputs, outputs])
      for (const node of nodes)
        for (const keyword of Object.keys(node.schema)) {
          const value = node.schema[keyword];
          if (draft07[keyword]?.(value) === false || draft2020[keyword]?.(value) === false)
            yield* judge(node, keyword, nodes[0] as SchemaNode, clients);
        }
    for (const node of inputs) if (node.schema.enum) yield* repeatedValues(node, clients);
  },
};

/** The standard allows an `enum` to repeat a value, but the copy of draft-07 that VS Code uses does not. */
function repeatedValues(node: SchemaNode, clients: Client[]): Fault[] {
  const values = node.schema.enum;
  if (!Array.isArray(values) || new Set(values).size === values.length) return [];
  return refused(refusalOf(clients, "invalidInDraft07"), {
    path: childPath(node.path, "enum"),
    label: labelOf(node),
    level: "warning",
    cause: "repeated",
    found: (where) => `The \`enum\` of ${where} has the same value twice.`,
    remedy: "List each value once.",
  });
}

/**
 * A keyword that is invalid in the dialect its schema declares is an error. One that is invalid only in another dialect
 * is at most a warning.
 */
function judge(node: SchemaNode, keyword: string, root: SchemaNode, clients: Client[]): Fault[] {
  const value = node.schema[keyword];
  const violationIn = (dialect: Dialect): Violation | undefined => {
    const validate = validators()[dialect][keyword];
    return validate && violations(validate, value, childPath(node.path, keyword))[0];
  };
  const [in2020, in07] = [violationIn("draft2020"), violationIn("draft07")];
  const declared = dialectOf(root.schema.$schema, keyword, value);
  const certain = { draft2020: in2020, draft07: in07, none: in07 && in2020, other: undefined }[declared];
  // The Claude API reads every input schema as 2020-12, and VS Code as draft-07, whatever it declares.
  const isSent = root.path === "inputSchema";
  const in2020Refusal = isSent && in2020 ? refusalOf(clients, "invalidIn2020") : undefined;
  const refusal = in2020Refusal ?? (isSent && in07 ? refusalOf(clients, "invalidInDraft07") : undefined);
  const isAgainstDefault = in2020Refusal || declared === "none";
  const violation = certain ?? (isAgainstDefault ? in2020 : undefined) ?? (refusal && in07);
  if (!violation) return [];

  const dialect = certain ? "" : violation === in2020 ? " 2020-12" : " draft-07";
  const found = (where: string): string =>
    `The schema is not valid JSON Schema${dialect}: ${where} ${violation.demand}.`;
  const remedy = remedyFor(keyword, value);
  const fault = {
    path: violation.path,
    level: certain ? "error" : "warning",
    covers: node === root ? [] : [node.path],
    cause: found("") + remedy,
    advice: keyword === "items" && Array.isArray(value) ? ADVICE.tuple : undefined,
  } satisfies Partial<Fault>;
  return refusal
    ? refused(refusal, { ...fault, found, remedy })
    : [{ ...fault, message: (where) => `${found(where)} ${remedy}` }];
}

/** The dialect by which to judge `keyword`, given the `$schema` that is declared. */
function dialectOf(uri: Json | undefined, keyword: string, value: Json | undefined): Dialect | "other" | "none" {
  if (typeof uri !== "string") return "none";
  if (uri.includes("2020-12")) return "draft2020";
  // Draft-07 only advises against an empty `enum`, and draft-04 has boolean bounds.
  if (keyword === "enum" && Array.isArray(value)) return "other";
  if (uri.includes("draft-04")) return keyword.startsWith("exclusiveM") ? "other" : "draft07";
  return /draft-0[67]|2019-09/.test(uri) ? "draft07" : "other";
}

function remedyFor(keyword: string, value: Json | undefined): string {
  if (value === null) return "Leave it out instead of sending `null`.";
  if (keyword === "required" && typeof value === "boolean")
    return "Name the property in its parent's `required` instead.";
  if (keyword.startsWith("exclusiveM") && typeof value === "boolean") return "Give the bound itself as its value.";
  if (keyword === "items" && Array.isArray(value))
    return "Give `items` one schema, and fix the length with `minItems` and `maxItems`.";
  return "Correct its value.";
}
