import { type Subschema } from "../../model/json-schema.js";
import { type ResolveRef } from "../../model/refs.js";
import type { Tool } from "../../model/tool.js";
import { type Json, type JsonObject } from "../../shared/json.js";
export declare const LONGEST_PATH = 2000;
export declare const LONGEST_PROSE = 8000;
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
export declare function readDefinition(tool: Tool): Definition;
/** A schema and the branches of its combinators. With `resolveRef`, also the targets of their `$ref`s. */
export declare function variantsOf(schema: JsonObject, resolveRef?: ResolveRef): JsonObject[];
/** Whether a schema only tests a value that is declared elsewhere. */
export declare function isCondition(node: SchemaNode | undefined): boolean;
/** A schema's place as a caller would write it, such as `filters[].field`. A shared definition goes by its own name. */
export declare function labelOf({ keyword, name, path, parent }: SchemaNode): string;
/** Whether a property is in a branch of a schema that declares it too, so that the branch only narrows it. */
export declare function isBranchMember({ name, parent }: Parameter): boolean;
export declare function hasType({ type }: JsonObject, wanted: string): boolean;
export declare function isOfType(value: Json, schema: JsonObject): boolean;
export declare function hasAny(schema: JsonObject, keywords: readonly string[]): boolean;
/** Keywords that bring in properties from another schema. */
export declare const COMPOSERS: string[];
/** A string that the schema does not narrow. */
export declare function isFreeText({ variants }: Parameter): boolean;
