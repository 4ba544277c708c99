import { COMBINATORS } from "../../../model/json-schema.js";
import { refResolver } from "../../../model/refs.js";
import { childPath, type Json, type JsonObject, sameJson } from "../../../shared/json.js";
import { ADVICE } from "../advice.js";
import { isCondition, isOfType, labelOf, type SchemaNode, variantsOf } from "../definition.js";
import type { Fault, Rule } from "../rule.js";

// "Defaults to 10.", "(default: true)". A number with a unit after it may be another spelling of the same value.
const STATED_DEFAULT =
  /\bdefaults?(?: value)?(?: is| to|:|=)? ?[`'"]?(-?\d+(?:\.\d+)?|true|false)[`'"]?(?=$|[);\]]|[.,](?!\d))/i;

export const invalidDefault: Rule = {
  id: "invalid-default",
  level: "warning",
  summary: "A parameter's `default` is not a value that it allows, or not the one that its description gives.",
  resolution: (where) => `The default of ${where} no longer contradicts the schema.`,
  *checkTool({ inputSchema, inputs, parameters }) {
    const withDefault = inputs.filter((node) => node.schema.default !== undefined && node.parent && !isCondition(node));
    if (withDefault.length === 0) return;
    const resolveRef = refResolver(inputSchema);
    const descriptions = new Map(parameters.map(({ schema, description }) => [schema, description]));
    const variants = new Map<JsonObject, JsonObject[]>();
    for (const node of withDefault) {
      const value = node.schema.default as Json;
      const { schema } = wholeOf(node);
      const resolved = variants.get(schema) ?? variantsOf(schema, resolveRef);
      variants.set(schema, resolved);
      const fault =
        notAllowed(value, schema, resolved) ??
        outOfBounds(value, node.schema) ??
        notAsDescribed(value, descriptions.get(node.schema) ?? "");
      if (fault) yield { path: childPath(node.path, "default"), label: labelOf(node), ...fault };
    }
  },
};

/** The default in one branch of a union may be a value of another branch. */
function wholeOf(node: SchemaNode): SchemaNode {
  return node.parent && COMBINATORS.includes(node.keyword) ? wholeOf(node.parent) : node;
}

function notAllowed(value: Json, schema: JsonObject, resolved: JsonObject[]): Omit<Fault, "path"> | undefined {
  const isNull = value === null;
  const allowsAnything = resolved.some((variant) => Object.keys(variant).length === 0);
  if (allowsAnything || (isNull && schema.nullable === true)) return undefined;
  const limiting = resolved.filter((variant) => variant.type !== undefined || valuesOf(variant));
  // The parameter's own limits hold whatever its branches say.
  const candidates = limiting.includes(schema) ? [schema] : limiting;
  if (candidates.length === 0 || candidates.some((variant) => allows(variant, value))) return undefined;
  const hasEnum = candidates.some(valuesOf);
  const what = `${isNull ? "is `null`, which is" : "is"} not ${hasEnum ? "in the parameter's `enum`" : "of the parameter's `type`"}`;
  const mayLackAnnotation = schema.type === "string" && !hasEnum;
  return {
    cause: what,
    // Generators write a null default for most optional parameters, and models seldom send it.
    level: isNull && !hasEnum ? "note" : "warning",
    advice: isNull ? ADVICE.nullDefault : mayLackAnnotation ? ADVICE.unannotated : undefined,
    message: (where) =>
      `The default of ${where} ${what}, so a call that sends the default is invalid. Correct or remove the default, or allow its value.`,
  };
}

function outOfBounds(value: Json, { minimum, maximum }: JsonObject): Omit<Fault, "path"> | undefined {
  const isBelow = (a: Json | undefined, b: Json | undefined): boolean =>
    typeof a === "number" && typeof b === "number" && a < b;
  if (!isBelow(value, minimum) && !isBelow(maximum, value)) return undefined;
  return {
    cause: "bounds",
    message: (where) =>
      `The default of ${where} is outside its \`minimum\` and \`maximum\`, so a call that sends the default is invalid. Correct the default or the bounds.`,
  };
}

function notAsDescribed(value: Json, description: string): Omit<Fault, "path"> | undefined {
  if (typeof value !== "number" && typeof value !== "boolean") return undefined;
  const stated = STATED_DEFAULT.exec(description)?.[1]?.toLowerCase();
  if (stated === undefined || stated === String(value) || Number(stated) === Number(value)) return undefined;
  return {
    cause: "description",
    message: (where) =>
      `The description of ${where} gives a different default from the one in the schema, so a model cannot know what it gets by leaving the parameter out. Make the two agree.`,
  };
}

function valuesOf(schema: JsonObject): Json[] | undefined {
  if (Array.isArray(schema.enum)) return schema.enum;
  return schema.const === undefined ? undefined : [schema.const];
}

function allows(schema: JsonObject, value: Json): boolean {
  return valuesOf(schema)?.some((allowed) => sameJson(allowed, value)) !== false && isOfType(value, schema);
}
