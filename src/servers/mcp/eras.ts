// SDKs write the same tool a little differently in each protocol era. Such differences must not count as differences
// between views.
import { createSnapshot, type Snapshot } from "../../model/snapshot.js";
import { keyTools, readTools } from "../../model/tool.js";
import { isObject, type Json, own, sameJson } from "../../shared/json.js";
import { orderedObject } from "../../shared/parse-json.js";

/** The Python SDK orders the keys of a tool, and those at the root of its schemas, by era. */
function inKeyOrderOf(model: Json | undefined, value: Json | undefined, depth: number): Json | undefined {
  if (depth === 0 || !isObject(model) || !isObject(value)) return value;
  const keys = [...Object.keys(model), ...Object.keys(value)].filter((key) => own(value, key) !== undefined);
  return orderedObject(keys.map((key) => [key, inKeyOrderOf(own(model, key), value[key], depth - 1)]));
}

function toolInModernForm(legacy: Json, modern: Json | undefined): Json {
  if (!isObject(legacy) || !isObject(modern)) return legacy;
  // The modern era has no `execution`, and the legacy era has no output schema that is not an object.
  const { outputSchema } = own(modern.outputSchema, "type") === "object" || !modern.outputSchema ? legacy : modern;
  return inKeyOrderOf(modern, { ...legacy, execution: modern.execution, outputSchema }, 2) as Json;
}

/** A legacy list, written as the modern list is wherever the two differ only by their era. */
export function inModernForm(legacy: Snapshot, modern: Snapshot): Snapshot {
  const models = keyTools(readTools(modern.tools));
  const alike = (field: "prompts" | "resourceTemplates") =>
    (sameJson(legacy[field], modern[field]) ? modern : legacy)[field];
  return createSnapshot({
    ...legacy,
    tools: [...keyTools(readTools(legacy.tools))].map(([key, { raw }]) => toolInModernForm(raw, models.get(key)?.raw)),
    prompts: alike("prompts"),
    resourceTemplates: alike("resourceTemplates"),
  });
}
