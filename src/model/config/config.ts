import type { InferOutput } from "valibot";
import type { configSchema, serverSchema } from "./schema.js";

/** toolsurface.json, validated. `${VAR}` in server entries is expanded when a server is started. */
export type Config = InferOutput<typeof configSchema>;

/** One of its `mcpServers`. */
export type ServerEntry = InferOutput<typeof serverSchema>;
