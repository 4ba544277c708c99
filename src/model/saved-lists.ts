// Import only its type, except to validate a saved report.
import * as v from "valibot";
import type { Json } from "../shared/json.js";
import { LIMITS } from "../shared/limits.js";
import { configSchema } from "./config/schema.js";

const tool: v.GenericSchema<unknown, Json> = v.custom<Json>(() => true);
const tools = v.pipe(v.array(tool), v.maxLength(LIMITS.tools));

/** What a later job needs in order to ask the judge: the definitions, and the settings that concern collisions. */
export const savedListsSchema = v.object({
  config: v.pick(configSchema, ["ignorePairs", "rules"]),
  servers: v.array(v.object({ name: v.string(), head: tools, base: v.nullable(tools) })),
});
export type SavedLists = v.InferOutput<typeof savedListsSchema>;
