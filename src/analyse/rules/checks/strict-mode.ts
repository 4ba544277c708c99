import { propertiesOf, requiredOf } from "../../../model/json-schema.js";
import { childPath } from "../../../shared/json.js";
import { formatNumber, quote } from "../../../shared/text/quote.js";
import type { StrictMode } from "../clients.js";
import { hasType, readDefinition, type SchemaNode } from "../definition.js";
import { recursiveRef } from "../refs.js";
import type { Fault, ListFault, Rule } from "../rule.js";

export const strictMode: Rule = {
  id: "strict-mode",
  level: "warning",
  summary: "A schema is refused in a provider's strict mode (opt-in).",
  *checkTool({ inputs }, { clients }) {
    const closers = clients.filter(({ strict }) => strict).map(({ name }) => name);
    if (closers.length === 0) return;
    for (const { schema, path } of inputs)
      if (hasType(schema, "object") && schema.additionalProperties !== false)
        yield {
          ...refusal(closers.join(" and "), "an open object", "Set `additionalProperties: false`.", path),
          covers: [path],
        };
    for (const { name, strict } of clients) if (strict) yield* faultsIn(inputs, name, strict);
  },
  *checkList({ tools }, { clients }) {
    for (const { name, strict } of clients) {
      if (!strict?.perList) continue;
      const nodes = tools.flatMap((tool) => readDefinition(tool).inputs);
      const unions = nodes.filter(({ schema }) => schema.anyOf || Array.isArray(schema.type));
      const sizes = {
        tools: tools.length,
        "optional parameters": nodes.flatMap(optionalNames).length,
        "union parameters": unions.length,
      };
      yield* overLimits(name, sizes, strict.perList, "request", "tools");
    }
  },
};

function* faultsIn(nodes: SchemaNode[], mode: string, strict: StrictMode): Iterable<Fault> {
  for (const node of nodes) {
    const { schema, path } = node;
    if (strict.allRequired && optionalNames(node).length > 0)
      yield refusal(mode, "optional properties", "List them all in `required`, and allow `null`.", path);
    for (const keyword of strict.refusedKeywords ?? [])
      if (schema[keyword] !== undefined && node.parent)
        yield refusal(
          mode,
          quote(keyword),
          keyword === "oneOf" ? "Use `anyOf`." : "Say it in the description.",
          childPath(path, keyword),
        );
    if (typeof schema.format === "string" && strict.refusedFormats?.includes(schema.format))
      yield refusal(
        mode,
        `the format ${quote(schema.format)}`,
        "Say it in the description.",
        childPath(path, "format"),
      );
  }
  const recursive = strict.noRecursion && recursiveRef(nodes);
  if (recursive) yield refusal(mode, "recursion", "Unroll it to a fixed depth.", childPath(recursive.path, "$ref"));
  if (strict.perTool) yield* overLimits(mode, sizesOf(nodes), strict.perTool, "schema", "inputSchema");
}

function refusal(mode: string, what: string, remedy: string, path: string): Fault {
  return {
    path,
    cause: mode + what,
    message: (where) => `The schema has ${what} at ${where}, which ${mode} refuses. ${remedy}`,
  };
}

function* overLimits<Measure extends string>(
  mode: string,
  sizes: Record<Measure, number>,
  limits: Record<Measure, number>,
  unit: string,
  path: string,
): Iterable<ListFault> {
  for (const measure of Object.keys(limits) as Measure[])
    if (sizes[measure] > limits[measure])
      yield {
        path,
        cause: mode + measure,
        ...(unit === "request" && { identity: mode + measure }),
        message: () => `${mode} takes at most ${formatNumber(limits[measure])} ${measure} in a ${unit}. Use fewer.`,
      };
}

function optionalNames({ schema }: SchemaNode): string[] {
  const required = new Set(requiredOf(schema));
  return Object.keys(propertiesOf(schema)).filter((name) => !required.has(name));
}

function sizesOf(nodes: SchemaNode[]): NonNullable<StrictMode["perTool"]> {
  const levelOf = (node: SchemaNode | undefined): number =>
    node ? levelOf(node.parent) + Number(hasType(node.schema, "object")) : 0;
  return {
    properties: nodes.filter(({ keyword }) => keyword === "properties").length,
    levels: nodes.reduce((deepest, node) => Math.max(deepest, levelOf(node)), 0),
    "enum values": nodes.reduce((sum, { schema }) => sum + (Array.isArray(schema.enum) ? schema.enum.length : 0), 0),
  };
}
