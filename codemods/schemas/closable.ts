import { isObject, type Json, own } from "../../src/shared/json.js";

/**
 * A schema with one of these at its root already has a rule for undeclared keys, or gets its keys from another schema.
 */
export const OPEN_KEYWORDS: RegExp = /Properties|Of$|^(\$ref|if|propertyNames|dependentSchemas)$/;

/** Whether `additionalProperties: false` can be added without forbidding an argument that the schema asks for. */
export function isClosable(schema: Json | undefined): boolean {
  if (!isObject(schema) || schema.type !== "object" || Object.keys(schema).some((key) => OPEN_KEYWORDS.test(key)))
    return false;
  const { properties, required } = schema;
  return !Array.isArray(required) || required.every((name) => own(properties, String(name)) !== undefined);
}
