import { writeFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { configSchema } from "../../src/model/config/schema.js";

/** For editors, from the schema that validates the config. */
export function writeConfigSchema(): void {
  const schema = { title: "toolsurface.json", ...toJsonSchema(configSchema) };
  writeFileSync("dist/toolsurface.schema.json", `${JSON.stringify(schema, null, 2)}\n`);
}
