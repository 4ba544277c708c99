import { COMBINATORS, type Subschema, subschemas } from "../../model/json-schema.js";
import { type ResolveRef, refResolver } from "../../model/refs.js";
import type { Tool } from "../../model/tool.js";
import { nameWords } from "../../model/words.js";
import { isObject, type Json, type JsonObject, own } from "../../shared/json.js";
import { shorten } from "../../shared/text/quote.js";

// Each child repeats its parent's path, so without a cap one huge name would be copied into every path below it.
export const LONGEST_PATH = 2000;
// The rules about wording read only this much of a text.
export const LONGEST_PROSE = 8000;

// Every parameter may lead into the same long chain of references.
const MOST_RESOLVED = 200;

export interface SchemaNode extends Subschema {
  parent?: SchemaNode;
}

/** A named input, at any depth. */
export interface Parameter extends SchemaNode {
  name: string;
  words: string[];
  /** Its own, or else its entry in a docstring that serves as the tool's description. */
  description: string;
  /** Its schema and the branches of its combinators, as in the `anyOf` that makes a parameter nullable. */
  variants: JsonObject[];
  /** The same, with the targets of their `$ref`s. */
  resolved: JsonObject[];
}

/** A tool, taken apart once for all rules. Each schema is listed where it is written; `$ref` is not followed. */
export interface Definition extends Tool {
  words: string[];
  /** The start of the description. */
  prose: string;
  inputs: SchemaNode[];
  outputs: SchemaNode[];
  parameters: Parameter[];
}

const definitions = new WeakMap<Tool, Definition>();

export function readDefinition(tool: Tool): Definition {
  const definition = definitions.get(tool) ?? takeApart(tool);
  definitions.set(tool, definition);
  return definition;
}

// Objects are built field by field here: this runs for every schema, and spreading is slow on Node 20.
function takeApart(tool: Tool): Definition {
  const inputs = schemaNodes(tool, "inputSchema");
  const ownName = own(tool.raw, "name");
  const prose = tool.description.slice(0, LONGEST_PROSE);
  const resolveRef = refResolver(tool.inputSchema);
  const parameters = inputs
    .filter((node) => node.keyword === "properties" && !isCondition(node))
    .map((node) => readParameter(node, resolveRef));
  if (parameters.some(({ description }) => !description)) {
    const entries = docstringEntries(prose);
    for (const parameter of parameters) parameter.description ||= entries.get(parameter.name) ?? "";
  }
  return {
    name: tool.name,
    description: tool.description,
    inputSchema: tool.inputSchema,
    annotations: tool.annotations,
    raw: tool.raw,
    words: typeof ownName === "string" ? nameWords(ownName) : [],
    prose,
    inputs,
    outputs: schemaNodes(tool, "outputSchema"),
    parameters,
  };
}

function schemaNodes({ raw }: Tool, field: "inputSchema" | "outputSchema"): SchemaNode[] {
  const root = own(raw, field);
  const nodes: SchemaNode[] = isObject(root) ? [{ schema: root, path: field, keyword: "" }] : [];
  for (const parent of nodes)
    for (const { schema, path, keyword, name } of subschemas(parent.schema, parent.path))
      nodes.push({ schema, path: shorten(path, LONGEST_PATH), keyword, name, parent });
  return nodes;
}

function readParameter({ schema, path, keyword, name = "", parent }: SchemaNode, resolveRef: ResolveRef): Parameter {
  const variants = variantsOf(schema);
  const resolved = variants.some(({ $ref }) => $ref) ? variantsOf(schema, resolveRef) : variants;
  const described = variants.find(({ description }) => typeof description === "string" && description.trim());
  const description = ((described?.description ?? "") as string).slice(0, LONGEST_PROSE);
  return { schema, path, keyword, name, parent, words: nameWords(name), description, variants, resolved };
}

/** A schema and the branches of its combinators. With `resolveRef`, also the targets of their `$ref`s. */
export function variantsOf(schema: JsonObject, resolveRef?: ResolveRef): JsonObject[] {
  if (!schema.anyOf && !schema.oneOf && !schema.allOf && !schema.$ref) return [schema];
  const variants = new Set([schema]);
  for (const variant of variants) {
    for (const combinator of COMBINATORS) {
      const branches = variant[combinator];
      if (Array.isArray(branches)) for (const branch of branches) if (isObject(branch)) variants.add(branch);
    }
    const target = variants.size < MOST_RESOLVED && resolveRef?.(variant);
    if (isObject(target)) variants.add(target);
  }
  return [...variants];
}

// "path (str): …", "path : str", "- `path`: …", ":param path: …"
const DOCSTRING_KEY = /(?:^|:param )[ \t*`-]{0,40}(\w{1,64})[*`]{0,2}(?: {1,20}\([^()\n]{0,80}\))?(?: ?:| - )/gm;

function docstringEntries(prose: string): Map<string | undefined, string> {
  const keys = [...prose.matchAll(DOCSTRING_KEY)];
  return new Map(keys.map((key, at) => [key[1], prose.slice(key.index + key[0].length, keys[at + 1]?.index).trim()]));
}

const CONDITIONS = new Set(["if", "then", "else", "not", "dependentSchemas", "contains"]);

/** Whether a schema only tests a value that is declared elsewhere. */
export function isCondition(node: SchemaNode | undefined): boolean {
  return node !== undefined && (CONDITIONS.has(node.keyword) || isCondition(node.parent));
}

/** A schema's place as a caller would write it, such as `filters[].field`. A shared definition goes by its own name. */
export function labelOf({ keyword, name = "", path, parent }: SchemaNode): string {
  if (!parent) return path;
  const isTopLevel = !parent.parent && parent.path === "inputSchema";
  if (keyword === "$defs" || keyword === "definitions" || (keyword === "properties" && isTopLevel))
    return shorten(name, 100);
  const suffix = keyword === "properties" ? `.${shorten(name, 100)}` : /items$/i.test(keyword) ? "[]" : "";
  return labelOf(parent) + suffix;
}

/** Whether a property is in a branch of a schema that declares it too, so that the branch only narrows it. */
export function isBranchMember({ name, parent }: Parameter): boolean {
  return COMBINATORS.includes(parent?.keyword ?? "") && own(parent?.parent?.schema.properties, name) !== undefined;
}

export function hasType({ type }: JsonObject, wanted: string): boolean {
  return type === wanted || (Array.isArray(type) && type.includes(wanted));
}

export function isOfType(value: Json, schema: JsonObject): boolean {
  const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  return schema.type === undefined || hasType(schema, type) || (Number.isInteger(value) && hasType(schema, "integer"));
}

export function hasAny(schema: JsonObject, keywords: readonly string[]): boolean {
  return keywords.some((keyword) => schema[keyword] !== undefined);
}

/** Keywords that bring in properties from another schema. */
export const COMPOSERS = [...COMBINATORS, "$ref", "$dynamicRef", "if", "dependentSchemas", "dependencies"];

/** A string that the schema does not narrow. */
export function isFreeText({ variants }: Parameter): boolean {
  return (
    variants.some((variant) => hasType(variant, "string")) &&
    !variants.some((variant) => hasAny(variant, ["enum", "const", "pattern", "format", "$ref"]))
  );
}
