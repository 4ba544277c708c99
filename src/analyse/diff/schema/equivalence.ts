import { SCHEMA_HOLDERS } from "../../../model/json-schema.js";
import { isObject, type Json, type JsonObject, own, sameJson } from "../../../shared/json.js";
import { asSchema, type SchemaDocument } from "./document.js";
import { BOUNDS } from "./values.js";

const SCHEMA_MAPS = new Set(["properties", "patternProperties", "dependentSchemas", "dependencies"]);

/** The keywords that can make a value invalid. All others only describe it. */
export const CONSTRAINTS = new Set([
  ...SCHEMA_MAPS,
  ...SCHEMA_HOLDERS,
  ...BOUNDS.keys(),
  ...["$ref", "$dynamicRef", "$recursiveRef", "type", "nullable", "enum", "const", "required", "dependentRequired"],
  ...["multipleOf", "pattern", "format", "uniqueItems", "minContains", "maxContains"],
]);

export function constraintsOf(schema: JsonObject): string[] {
  return Object.keys(schema).filter((keyword) => CONSTRAINTS.has(keyword));
}

type SchemaPair = [JsonObject, JsonObject];

/** Pairs of schemas, by identity. */
export class PairSet {
  readonly #partners = new Map<object, Set<object>>();

  has(a: object, b: object): boolean {
    return this.#partners.get(a)?.has(b) ?? false;
  }

  /** False if the pair was there already. */
  add(a: object, b: object): boolean {
    if (this.has(a, b)) return false;
    this.#partners.set(a, (this.#partners.get(a) ?? new Set()).add(b));
    return true;
  }
}

/** Tells whether schemas of two documents set the same constraints, however they are spread over `$ref`s. */
export class Equivalence {
  readonly #before: SchemaDocument;
  readonly #after: SchemaDocument;
  readonly #same = new PairSet();
  readonly #different = new PairSet();

  constructor(before: SchemaDocument, after: SchemaDocument) {
    this.#before = before;
    this.#after = after;
  }

  schemas(before: Json | undefined, after: Json | undefined): boolean {
    return this.#allSame([[asSchema(before), asSchema(after)]]);
  }

  keywords(before: JsonObject, after: JsonObject, keywords: readonly string[]): boolean {
    const pairs: SchemaPair[] = [];
    return keywords.every((keyword) => this.#match(before, after, keyword, pairs)) && this.#allSame(pairs);
  }

  /** A work list, not recursion: a chain of `$ref`s can be of any length. */
  #allSame(pairs: SchemaPair[]): boolean {
    const seen = new PairSet();
    const parents: number[] = pairs.map(() => -1);
    for (const [at, pair] of pairs.entries()) {
      if (this.#same.has(...pair) || !seen.add(...pair)) continue;
      if (this.#different.has(...pair) || !this.#matchAll(pair, pairs)) {
        for (let up = at; up >= 0; up = parents[up] as number) this.#different.add(...(pairs[up] as SchemaPair));
        return false;
      }
      while (parents.length < pairs.length) parents.push(at);
    }
    for (const pair of pairs) this.#same.add(...pair);
    return true;
  }

  #matchAll(pair: SchemaPair, pairs: SchemaPair[]): boolean {
    const [before, after] = [followAliases(this.#before, pair[0]), followAliases(this.#after, pair[1])];
    const keywords = constraintsOf(before);
    this.#before.budget.spend(keywords.length + 1);
    return (
      keywords.length === constraintsOf(after).length &&
      keywords.every((keyword) => this.#match(before, after, keyword, pairs))
    );
  }

  /** Compares one keyword. Its subschemas are not compared here, but added to `pairs` for later. */
  #match(before: JsonObject, after: JsonObject, keyword: string, pairs: SchemaPair[]): boolean {
    const later = (a: Json | undefined, b: Json | undefined): boolean => {
      this.#before.budget.spend(1);
      if (Array.isArray(a) && Array.isArray(b))
        return a.length === b.length && a.every((item, at) => later(item, b[at]));
      if (!isSchema(a) || !isSchema(b)) return sameJson(a, b);
      pairs.push([asSchema(a), asSchema(b)]);
      return true;
    };
    const [a, b] = [before[keyword], after[keyword]];
    if (keyword === "$ref") {
      const [from, to] = [this.#before.target(before), this.#after.target(after)];
      if (from !== undefined || to !== undefined) return later(from ?? a, to ?? b);
      return sameJson(a, b) && (a === undefined || later(this.#before.definitions(), this.#after.definitions()));
    }
    if (SCHEMA_HOLDERS.has(keyword)) return later(a, b);
    if (!SCHEMA_MAPS.has(keyword) || !isObject(a) || !isObject(b)) return sameJson(a, b);
    const names = Object.keys(a);
    return names.length === Object.keys(b).length && names.every((name) => later(a[name], own(b, name)));
  }
}

const isSchema = (value: Json | undefined): boolean => isObject(value) || typeof value === "boolean";

/** Steps over schemas whose only constraint is a `$ref`. */
function followAliases(document: SchemaDocument, start: JsonObject): JsonObject {
  const chain = new Set([start]);
  let last = start;
  for (last of chain) {
    const target = document.target(last);
    document.budget.spend(1);
    if (target !== undefined && constraintsOf(last).length === 1) chain.add(asSchema(target));
  }
  return last;
}
