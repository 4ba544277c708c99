import { runInNewContext } from "node:vm";
import { allSchemas, propertiesOf, requiredOf } from "../../../model/json-schema.js";
import { type ResolveRef, refResolver } from "../../../model/refs.js";
import { isObject, type Json, type JsonObject, listOf } from "../../../shared/json.js";

/** Thrown when a comparison has used up its budget. */
export class TooIntricate extends Error {}

const DEEPEST = 400;
const PATTERN_TIMEOUT_MS = 1_000;

/** Bounds the work on a list, since `$ref` lets a small schema stand for a huge one. */
export class Budget {
  #steps = 2_000_000;
  #depth = 0;
  #runsPatterns = true;

  /**
   * Adds steps in proportion to the size of the pair, so that one pair that exhausts the budget does not starve the
   * rest.
   */
  startOn(before: Json, after: Json): void {
    this.#steps = Math.max(this.#steps, 0) + 4 * (JSON.stringify(before).length + JSON.stringify(after).length);
    this.#depth = 0;
  }

  spend(steps: number): void {
    this.#steps -= steps;
    if (this.#steps < 0) throw new TooIntricate();
  }

  /**
   * A server's pattern may backtrack catastrophically. After one times out, no other is run, and none counts as
   * matching.
   */
  matchesAll(source: string, texts: string[]): boolean {
    if (!this.#runsPatterns) return false;
    try {
      const context = { pattern: new RegExp(source, "u"), texts };
      return runInNewContext("texts.every((text) => pattern.test(text))", context, { timeout: PATTERN_TIMEOUT_MS });
    } catch (error) {
      this.#runsPatterns = error instanceof SyntaxError;
      return false;
    }
  }

  descend<T>(work: () => T): T {
    if (++this.#depth > DEEPEST) throw new TooIntricate();
    const result = work();
    this.#depth--;
    return result;
  }
}

const ANYTHING: JsonObject = {};
const NOTHING: JsonObject = { enum: [] };

/** Turns the schemas `true` and `false` into objects. A value that is not a schema allows anything. */
export function asSchema(value: Json | undefined): JsonObject {
  if (isObject(value)) return value;
  return value === false ? NOTHING : ANYTHING;
}

/** The lists of alternatives that a schema holds directly. */
export function unionsOf(schema: JsonObject): Json[][] {
  return [schema.anyOf, schema.oneOf].filter((branches) => Array.isArray(branches));
}

/** One whole schema, against which its `$ref`s resolve. */
export class SchemaDocument {
  readonly root: JsonObject;
  readonly budget: Budget;
  readonly target: ResolveRef;
  #definitions: Json[] | undefined;
  readonly #conjunctions = new Map<JsonObject, Map<JsonObject, JsonObject>>();

  constructor(root: JsonObject, budget: Budget) {
    this.root = root;
    this.budget = budget;
    this.target = refResolver(root);
  }

  /** Every named definition, wherever it stands. A `$ref` that we cannot resolve may mean any of them to a validator. */
  definitions(): Json[] {
    this.#definitions ??= allSchemas(this.root)
      .filter(({ keyword }) => keyword === "$defs" || keyword === "definitions")
      .map(({ schema }) => schema);
    return this.#definitions;
  }

  hasUnresolvedRef(): boolean {
    return allSchemas(this.root).some(({ schema }) => schema.$ref !== undefined && this.target(schema) === undefined);
  }

  /** The schemas that all apply to one value: these, and what they reach through `$ref` and `allOf`. */
  parts(schemas: readonly (Json | undefined)[]): JsonObject[] {
    return this.#reach(schemas, () => []);
  }

  /**
   * Merges the parts into one schema. This is only exact enough to describe a change: if two set the same keyword, the
   * first wins.
   */
  merge(schemas: readonly (Json | undefined)[]): JsonObject {
    const parts = this.parts(schemas);
    const entries = parts.toReversed().flatMap((part) => Object.entries(part));
    const declared = parts.flatMap((part) => Object.entries(propertiesOf(part)));
    this.budget.spend(entries.length + declared.length);
    const properties = new Map<string, Json | undefined>();
    for (const [name, schema] of declared)
      properties.set(name, properties.has(name) ? this.#both(properties.get(name), schema) : schema);
    const items = parts.map((part) => part.items).filter(isObject);
    return {
      ...Object.fromEntries(entries),
      ...(items.length > 1 && { items: items.reduce((a, b) => this.#both(a, b)) }),
      properties: Object.fromEntries(properties),
      required: [...new Set(parts.flatMap(requiredOf))],
    };
  }

  /**
   * Returns the same `allOf` object for the same two schemas, so that a walk of a recursive schema can detect its
   * cycles.
   */
  #both(first: Json | undefined, second: Json | undefined): JsonObject {
    const [a, b] = [asSchema(first), asSchema(second)];
    const withA = this.#conjunctions.get(a) ?? new Map<JsonObject, JsonObject>();
    const both = withA.get(b) ?? { allOf: [a, b] };
    this.#conjunctions.set(a, withA.set(b, both));
    return both;
  }

  /** The properties that a schema declares in any of its parts or alternatives. */
  declaredNames(schema: Json | undefined): Set<string> {
    const parts = this.#reach([schema], (part) => unionsOf(part).flat());
    return new Set(parts.flatMap((part) => Object.keys(propertiesOf(part))));
  }

  #reach(schemas: readonly (Json | undefined)[], more: (part: JsonObject) => Json[]): JsonObject[] {
    const found = new Set(schemas.map(asSchema));
    for (const part of found) {
      const next = [this.target(part), ...listOf(part.allOf), ...more(part)];
      this.budget.spend(next.length);
      for (const schema of next) if (schema !== undefined) found.add(asSchema(schema));
    }
    return [...found];
  }
}
