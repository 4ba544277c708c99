// Loading the SDK, zod and Ajv and compiling their schemas takes longer than a whole check, so it is done here.
import { readdirSync, readFileSync } from "node:fs";
import { ListToolsResultSchema, ToolSchema } from "@modelcontextprotocol/sdk/types.js";
import { Ajv, type Options } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { build } from "esbuild";
import { z } from "zod";
import type { JsonObject } from "../../src/shared/json.js";
import { COMMON_OPTIONS } from "./vendors.js";

const VALIDATORS_FILE = "src/shared/data/validators.cjs";
const META_SCHEMAS = "node_modules/ajv/dist/refs";

/** Writes what src/analyse/rules/validators.ts loads. Returns the sources, for their licences. */
export async function writeValidators(): Promise<string[]> {
  const vocabularies = `${META_SCHEMAS}/json-schema-2020-12/meta`;
  const parts = {
    sdk: compile(
      { tool: fromZod(ToolSchema), page: fromZod(ListToolsResultSchema.omit({ tools: true })) },
      { allErrors: true },
    ),
    draft07: compile(keywordsOf([`${META_SCHEMAS}/json-schema-draft-07.json`])),
    draft2020: compile(
      keywordsOf(
        readdirSync(vocabularies)
          .sort()
          .map((file) => `${vocabularies}/${file}`),
      ),
    ),
  };
  const contents = Object.entries(parts)
    .map(([name, code]) => `((exports) => { ${code} })(exports.${name} = Object.create(null));`)
    .join("\n");
  await build({ ...COMMON_OPTIONS, format: "cjs", outfile: VALIDATORS_FILE, stdin: { contents, resolveDir: "." } });
  return ["node_modules/ajv/package.json", "node_modules/@modelcontextprotocol/sdk/package.json"];
}

function compile(schemas: Record<string, JsonObject>, options: Options = {}): string {
  const ajv = new Ajv({ ...options, strict: false, validateFormats: false, code: { source: true } });
  const ids = Object.entries(schemas).map(([name, schema], at) => {
    ajv.addSchema(schema, `s${at}`);
    return [name, `s${at}`];
  });
  return standalone.default(ajv, Object.fromEntries(ids)).replace('"use strict";', "");
}

function fromZod(schema: z.ZodType): JsonObject {
  return z.toJSONSchema(schema, {
    target: "draft-7",
    io: "input",
    unrepresentable: "any",
    // The SDK's one custom check, on the values of `properties`, is `typeof value === "object"`.
    override({ zodSchema, jsonSchema }) {
      if (zodSchema._zod.def.type === "custom") Object.assign(jsonSchema, { type: ["object", "array"] });
    },
  }) as JsonObject;
}

/** Each keyword's own part of a meta-schema. Subschemas are only checked to be schemas: the rule walks them itself. */
function keywordsOf(files: string[]): Record<string, JsonObject> {
  const keywords: Record<string, JsonObject> = {};
  for (const file of files) {
    const { properties, $defs, definitions } = JSON.parse(readFileSync(file, "utf8"));
    const inline = (value: unknown): JsonObject =>
      JSON.parse(JSON.stringify(value), (_, part) => {
        const ref = part?.$ref ?? part?.$dynamicRef;
        if (typeof ref !== "string") return part;
        const name = ref.split("/")[2];
        return name ? inline(($defs ?? definitions)[name]) : { type: ["object", "boolean"] };
      });
    for (const [keyword, schema] of Object.entries(properties)) if (schema !== true) keywords[keyword] = inline(schema);
  }
  // Ajv's copy of draft-07 also wants distinct values, which the standard does not, and checks that in quadratic time.
  delete keywords.enum?.uniqueItems;
  return keywords;
}
