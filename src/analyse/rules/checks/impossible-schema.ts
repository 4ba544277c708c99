import { propertiesOf, requiredOf } from "../../../model/json-schema.js";
import { refResolver } from "../../../model/refs.js";
import { childPath, isObject } from "../../../shared/json.js";
import { ADVICE } from "../advice.js";
import { hasType, isCondition, isOfType, labelOf, type SchemaNode } from "../definition.js";
import type { Fault, Rule } from "../rule.js";

export const impossibleSchema: Rule = {
  id: "impossible-schema",
  level: "warning",
  summary: "A schema contradicts itself, so no value is valid.",
  resolution: (where) => `The schema of ${where} no longer contradicts itself.`,
  *checkTool({ inputs, outputs }) {
    for (const nodes of [inputs, outputs]) {
      for (const node of nodes) if (node.schema.enum) yield* enumOfOtherType(node);
      yield* closedIntersections(nodes);
    }
  },
};

function enumOfOtherType(node: SchemaNode): Fault[] {
  const { schema } = node;
  // There are seven types, and `invalid-schema` reports a longer list.
  if (Array.isArray(schema.type) && schema.type.length > 7) return [];
  const values = Array.isArray(schema.enum) ? schema.enum.filter((value) => value !== null) : [];
  if (values.length === 0 || values.some((value) => isOfType(value, schema))) return [];
  const remedy = hasType(schema, "array") ? "Move the `enum` into `items`." : "Correct the type or the values.";
  const message = (where: string): string =>
    `No value in the \`enum\` of ${where} is of its \`type\`, so a client that validates rejects every value. ${remedy}`;
  return [{ path: childPath(node.path, "enum"), label: labelOf(node), cause: remedy, message }];
}

/** Each `allOf` in which one part requires a property that another part forbids. */
function closedIntersections(nodes: SchemaNode[]): Fault[] {
  const resolveRef = refResolver(nodes[0]?.schema ?? {});
  const isImpossible = ({ schema }: SchemaNode): boolean => {
    const branches = [schema.allOf].flat().filter(isObject);
    const parts = [...new Set([schema, ...branches, ...branches.map(resolveRef).filter(isObject)])];
    const required = [...new Set(parts.flatMap(requiredOf))];
    return parts.some((part) => {
      if (part.additionalProperties !== false || part.patternProperties) return false;
      const lacks = (name: string): boolean => !Object.hasOwn(propertiesOf(part), name);
      // `unknown-required` reports a part that contradicts itself.
      return required.some(lacks) && !requiredOf(part).some(lacks);
    });
  };
  return nodes
    .filter((node) => node.schema.allOf && !isCondition(node) && isImpossible(node))
    .map((node) => ({
      path: childPath(node.path, "allOf"),
      label: labelOf(node),
      advice: ADVICE.intersection,
      message: (where) =>
        `In the \`allOf\` of ${where}, one part requires a property that another forbids with \`additionalProperties: false\`, so a client that validates rejects every value. Merge the parts into one object.`,
    }));
}
