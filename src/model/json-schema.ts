import { childPath, isObject, type JsonObject } from "../shared/json.js";

export const COMBINATORS = ["allOf", "anyOf", "oneOf"];
const SCHEMA_MAPS = new Set(["properties", "patternProperties", "dependentSchemas", "$defs", "definitions"]);
/** Keywords whose value is a schema or a list of schemas. */
export const SCHEMA_HOLDERS = new Set([
  ...COMBINATORS,
  ...["items", "prefixItems", "additionalItems", "unevaluatedItems", "contains", "not", "if", "then", "else"],
  ...["additionalProperties", "unevaluatedProperties", "propertyNames"],
]);

export interface Subschema {
  schema: JsonObject;
  path: string;
  /** The keyword that holds it, such as `properties` or `items`. */
  keyword: string;
  /** Its name under `properties` or `$defs`. */
  name?: string;
}

/** The schemas directly inside one. `$ref` is not followed. */
export function subschemas(parent: JsonObject, parentPath = ""): Subschema[] {
  const found: Subschema[] = [];
  for (const [keyword, value] of Object.entries(parent)) {
    if (typeof value !== "object") continue;
    const path = childPath(parentPath, keyword);
    if (SCHEMA_MAPS.has(keyword) && isObject(value)) {
      for (const [name, schema] of Object.entries(value))
        if (isObject(schema)) found.push({ schema, path: childPath(path, name), keyword, name });
    } else if (SCHEMA_HOLDERS.has(keyword)) {
      if (isObject(value)) found.push({ schema: value, path, keyword });
      else
        value?.forEach((schema, at) => {
          if (isObject(schema)) found.push({ schema, path: childPath(path, at), keyword });
        });
    }
  }
  return found;
}

/** A schema and all inside it, each once where it is written, `$defs` included. The root's keyword is "". */
export function allSchemas(root: JsonObject, path = ""): Subschema[] {
  const found: Subschema[] = [{ schema: root, path, keyword: "" }];
  for (const parent of found) for (const child of subschemas(parent.schema, parent.path)) found.push(child);
  return found;
}

/** A schema's own `properties`. */
export function propertiesOf(schema: JsonObject): JsonObject {
  return isObject(schema.properties) ? schema.properties : {};
}

/** A schema's own `required`. */
export function requiredOf(schema: JsonObject): string[] {
  return Array.isArray(schema.required) ? schema.required.filter((name) => typeof name === "string") : [];
}
