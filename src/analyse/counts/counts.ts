import { propertiesOf, requiredOf, subschemas } from "../../model/json-schema.js";
import { refResolver } from "../../model/refs.js";
import type { Counts, ServerCounts, ToolSize } from "../../model/report.js";
import type { Snapshot } from "../../model/snapshot.js";
import { promptJson, type Tool } from "../../model/tool.js";
import { isObject, type JsonObject, own } from "../../shared/json.js";
import { countTokens } from "./tokens.js";

const NOT_FIELDS = new Set(["$defs", "definitions", "not", "if", "propertyNames"]);

/** Fields that a call can reach. A schema that several `$ref`s share is read once, and counted once. */
function countAllFields(root: JsonObject): number {
  const reached = new Set([root]);
  const resolveRef = refResolver(root);
  let fields = 0;
  for (const schema of reached) {
    fields += Object.keys(propertiesOf(schema)).length;
    const target = resolveRef(schema);
    if (isObject(target)) reached.add(target);
    for (const child of subschemas(schema)) if (!NOT_FIELDS.has(child.keyword)) reached.add(child.schema);
  }
  return fields;
}

/** `known` caches the sizes, so that a tool that is in two lists is measured once. */
export function measureTools(tools: readonly Tool[], known = new Map<string, ToolSize>()): ToolSize[] {
  return tools.map((tool) => {
    const { name, inputSchema } = tool;
    const json = promptJson(tool);
    let size = known.get(json);
    if (!size) {
      const fields = Object.keys(propertiesOf(inputSchema)).length;
      const nestedFields = countAllFields(inputSchema) - fields;
      size = { name, fields, required: requiredOf(inputSchema).length, nestedFields, tokens: countTokens(json) };
      known.set(json, size);
    }
    return { ...size, name };
  });
}

export function sumSizes(sizes: readonly Omit<Counts, "tools">[]): Counts {
  const sum = (key: Exclude<keyof Counts, "tools">): number => sizes.reduce((total, size) => total + size[key], 0);
  const tools = sizes.length;
  return {
    tools,
    fields: sum("fields"),
    required: sum("required"),
    nestedFields: sum("nestedFields"),
    tokens: sum("tokens"),
  };
}

/** Adds what the server sends besides its tools' names, descriptions and input schemas. */
export function countServer(toolCounts: Counts, snapshot: Snapshot): ServerCounts {
  const { instructions, tools, prompts, resourceTemplates } = snapshot;
  const outputSchemas = tools.map((tool) => own(tool, "outputSchema")).filter(isObject);
  return {
    ...toolCounts,
    instructionTokens: countTokens(instructions ?? ""),
    outputSchemaTokens: outputSchemas.reduce((total, schema) => total + countTokens(JSON.stringify(schema)), 0),
    prompts: prompts?.length ?? null,
    resourceTemplates: resourceTemplates?.length ?? null,
  };
}
