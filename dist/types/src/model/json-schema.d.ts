import { type JsonObject } from "../shared/json.js";
export declare const COMBINATORS: string[];
/** Keywords whose value is a schema or a list of schemas. */
export declare const SCHEMA_HOLDERS: Set<string>;
export interface Subschema {
    schema: JsonObject;
    path: string;
    /** The keyword that holds it, such as `properties` or `items`. */
    keyword: string;
    /** Its name under `properties` or `$defs`. */
    name?: string;
}
/** The schemas directly inside one. `$ref` is not followed. */
export declare function subschemas(parent: JsonObject, parentPath?: string): Subschema[];
/** A schema and all inside it, each once where it is written, `$defs` included. The root's keyword is "". */
export declare function allSchemas(root: JsonObject, path?: string): Subschema[];
/** A schema's own `properties`. */
export declare function propertiesOf(schema: JsonObject): JsonObject;
/** A schema's own `required`. */
export declare function requiredOf(schema: JsonObject): string[];
