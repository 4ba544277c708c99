import type { InferOutput } from "../../../valibot.js";
import type { acceptedChangeSchema, configSchema, exceptionSchema, serverSchema } from "./schema.js";
/** toolsurface.json, validated. `${VAR}` in server entries is expanded when a server is started. */
export type Config = InferOutput<typeof configSchema>;
/** One of its `mcpServers`. */
export type ServerEntry = InferOutput<typeof serverSchema>;
/** One entry of a rule's `except`. */
export type Exception = InferOutput<typeof exceptionSchema>;
/** One entry of `acceptChanges`. */
export type AcceptedChange = InferOutput<typeof acceptedChangeSchema>;
