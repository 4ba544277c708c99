import { propertiesOf, requiredOf } from "../../../model/json-schema.js";
import { isObject, type Json, type JsonObject, listOf, own } from "../../../shared/json.js";
import { asSchema, type SchemaDocument, unionsOf } from "./document.js";
import { constraintsOf, Equivalence } from "./equivalence.js";
import { Shape } from "./shape.js";
import {
  BOUNDS,
  filterValues,
  impliesBound,
  type Kind,
  kindsAllowedBy,
  listedValues,
  valueMeetsBound,
} from "./values.js";

const KEYWORDS_BY_KIND: [Kind[], string[]][] = [
  [["string"], ["pattern", "format"]],
  [["integer", "fraction"], ["multipleOf"]],
  [["array"], ["items", "prefixItems", "additionalItems", "unevaluatedItems", "uniqueItems"]],
  [["array"], ["contains", "minContains", "maxContains"]],
  [["object"], ["properties", "patternProperties", "additionalProperties", "unevaluatedProperties", "propertyNames"]],
  [["object"], ["required", "dependentRequired", "dependentSchemas", "dependencies"]],
];
const APPLIES_TO = new Map(KEYWORDS_BY_KIND.flatMap(([kinds, keywords]) => keywords.map((word) => [word, kinds])));

/** Keywords that mean something only together. */
const GROUPS = [
  ["if", "then", "else"],
  ["contains", "minContains", "maxContains"],
];

/**
 * Decides whether a new schema accepts every value that an old one did. It answers yes only if it can prove it, so a
 * change that it cannot analyse, such as a different regular expression, counts as narrowing.
 */
export class Acceptance {
  readonly equivalence: Equivalence;
  readonly #before: SchemaDocument;
  readonly #after: SchemaDocument;
  readonly #ids = new Map<object, number>();
  readonly #shapes = new Map<string, Shape>();
  readonly #answers = new Map<string, boolean>();
  /**
   * The keys of the yes answers so far. In a recursive schema a yes is provisional, and is withdrawn if the enclosing
   * question ends in no.
   */
  readonly #assumed: string[] = [];

  constructor(before: SchemaDocument, after: SchemaDocument) {
    this.#before = before;
    this.#after = after;
    this.equivalence = new Equivalence(before, after);
  }

  accepts(before: Json | undefined, after: Json | undefined): boolean {
    return this.#fits(this.#shapeOf([before]), after);
  }

  /** As `accepts`, for one keyword of the new schema. */
  acceptsKeyword(before: Json | undefined, after: JsonObject, keyword: string): boolean {
    const holds = (shape: Shape): boolean =>
      this.#meets(shape, after, keyword) || this.#inEachCase(shape, (inner) => holds(inner));
    return after[keyword] === undefined || holds(this.#shapeOf([before]));
  }

  #idOf(value: object): number {
    if (!this.#ids.has(value)) this.#ids.set(value, this.#ids.size);
    return this.#ids.get(value) as number;
  }

  #shapeOf(schemas: readonly (Json | undefined)[]): Shape {
    const distinct = [...new Set(schemas.map(asSchema))];
    const key = distinct.map((schema) => this.#idOf(schema)).join();
    if (!this.#shapes.has(key)) this.#shapes.set(key, new Shape(this.#before, distinct));
    return this.#shapes.get(key) as Shape;
  }

  #inEachCase(shape: Shape, holds: (inner: Shape) => boolean): boolean {
    // The branches of a plain union are looked up in the shape cache, so they are the same objects however they are
    // reached.
    const cases = shape.bareUnion?.map((branch) => this.#shapeOf([branch])) ?? shape.cases;
    this.#before.budget.spend(cases.length);
    return cases.length > 0 && this.#before.budget.descend(() => cases.every(holds));
  }

  #fits(shape: Shape, after: Json | undefined): boolean {
    const schema = asSchema(after);
    const key = `${this.#idOf(shape)} ${this.#idOf(schema)}`;
    this.#before.budget.spend(1);
    const known = this.#answers.get(key);
    if (known !== undefined) return known;
    const mark = this.#assumed.length;
    this.#assumed.push(key);
    this.#answers.set(key, true);
    if (this.#before.budget.descend(() => this.#decide(shape, schema))) return true;
    for (const doubtful of this.#assumed.splice(mark)) this.#answers.delete(doubtful);
    this.#answers.set(key, false);
    return false;
  }

  #decide(shape: Shape, schema: JsonObject): boolean {
    if (shape.kinds.length === 0 || shape.parts.some((part) => this.equivalence.schemas(part, schema))) return true;
    const meetsAll = (part: JsonObject): boolean => constraintsOf(part).every((word) => this.#meets(shape, part, word));
    return this.#after.parts([schema]).every(meetsAll) || this.#inEachCase(shape, (inner) => this.#fits(inner, schema));
  }

  /** Whether every value of the shape meets one keyword of a new schema. */
  #meets(shape: Shape, schema: JsonObject, keyword: string): boolean {
    const { parts, kinds, values } = shape;
    const value = schema[keyword];
    const bound = BOUNDS.get(keyword);
    const concerned = kinds.filter((kind) => (bound?.kinds ?? APPLIES_TO.get(keyword) ?? kinds).includes(kind));
    if (concerned.length === 0) return true;
    this.#before.budget.spend(parts.length + (values?.length ?? 0));
    if (bound)
      return (
        values?.every((listed) => valueMeetsBound(listed, bound, schema)) ||
        impliesBound(parts, bound, schema, !concerned.includes("fraction"))
      );
    const unchanged = (): boolean => {
      const group = GROUPS.find((keywords) => keywords.includes(keyword)) ?? [keyword];
      return parts.some((part) => this.equivalence.keywords(part, schema, group));
    };
    switch (keyword) {
      case "allOf":
        return true;
      case "$ref":
        return this.#after.target(schema) !== undefined || unchanged();
      case "type":
      case "nullable":
        return kinds.every((kind) => kindsAllowedBy(schema).includes(kind));
      case "enum":
      case "const": {
        const allowed = listedValues([schema]);
        return !allowed || (values !== undefined && filterValues(values, "not in", allowed).length === 0);
      }
      case "multipleOf": {
        const steps = [...parts.map((part) => part.multipleOf), ...(concerned.includes("fraction") ? [] : [1])];
        const divisible = (step: Json | undefined): boolean =>
          typeof step === "number" && typeof value === "number" && Number.isInteger(step / value);
        return steps.some(divisible) || values?.every(divisible) || unchanged();
      }
      case "uniqueItems":
        return value !== true || unchanged();
      case "required":
        return requiredOf(schema).every((name) => shape.required.has(name));
      case "properties":
        return Object.entries(propertiesOf(schema)).every(([name, inner]) => this.#propertyFits(shape, name, inner));
      case "patternProperties":
        return Object.entries(isObject(value) ? value : {}).every(([pattern, inner]) =>
          this.#fits(this.#shapeOf(parts.map((part) => own(part.patternProperties, pattern))), inner),
        );
      case "additionalProperties":
      case "unevaluatedProperties":
        return this.#otherPropertiesFit(shape, schema, keyword);
      case "propertyNames":
        return this.#fits(this.#shapeOf([ANY_STRING, ...parts.map((part) => part.propertyNames)]), value);
      case "items":
      case "prefixItems":
      case "additionalItems":
        return this.#itemsFit(shape, schema);
      case "unevaluatedItems":
        return parts.some((part) => this.equivalence.schemas(part, schema));
      case "anyOf":
        return unchanged() || listOf(value).some((branch) => this.#fits(shape, branch));
      case "oneOf":
        return unchanged() || this.#fitsExactlyOne(shape, listOf(value));
      case "not":
        return unchanged() || this.#excludes(shape, value);
      default:
        return unchanged();
    }
  }

  #propertyFits(shape: Shape, name: string, after: Json | undefined): boolean {
    return !shape.maySend(name) || this.#fits(this.#shapeOf(shape.schemasFor(name)), after);
  }

  #otherPropertiesFit(shape: Shape, schema: JsonObject, keyword: string): boolean {
    const rest = schema[keyword];
    if (this.#fits(this.#shapeOf([]), rest)) return true;
    const now = namedBeside(this.#after, schema, keyword);
    return shape.parts.some((part) => {
      if (this.equivalence.schemas(part, schema)) return true;
      const oldKeyword = part.additionalProperties === undefined ? "unevaluatedProperties" : "additionalProperties";
      const was = namedBeside(this.#before, part, oldKeyword);
      return (
        was.complete &&
        this.#fits(this.#shapeOf([part[oldKeyword]]), rest) &&
        [...was.patterns].every((pattern) => now.patterns.has(pattern)) &&
        [...was.names].every((name) => now.names.has(name) || this.#propertyFits(shape, name, rest))
      );
    });
  }

  #itemsFit(shape: Shape, schema: JsonObject): boolean {
    const positions = [schema, ...shape.parts].reduce((most, part) => Math.max(most, tupleOf(part).length), 0);
    for (let at = 0; at <= positions; at++) {
      if (shape.parts.some(({ maxItems }) => typeof maxItems === "number" && maxItems <= at)) break;
      if (!this.#fits(this.#shapeOf(shape.parts.map((part) => itemAt(part, at))), itemAt(schema, at))) return false;
    }
    return true;
  }

  #fitsExactlyOne(shape: Shape, branches: Json[]): boolean {
    const match = branches.findIndex((branch) => this.#fits(shape, branch));
    return match >= 0 && branches.every((branch, at) => at === match || this.#excludes(shape, branch));
  }

  /** Whether no value of the shape fits a new schema: by type, by value, or by a property that tells them apart. */
  #excludes(shape: Shape, after: Json | undefined): boolean {
    const other = new Shape(this.#after, [after]);
    if (differInValue(shape, other)) return true;
    if (shape.kinds.some((kind) => kind !== "object" && other.kinds.includes(kind))) return false;
    return [...other.required, ...shape.required].some(
      (name) =>
        !shape.maySend(name) ||
        differInValue(this.#shapeOf(shape.schemasFor(name)), new Shape(this.#after, other.schemasFor(name))),
    );
  }
}

const ANY_STRING: JsonObject = { type: "string" };

function differInValue(a: Shape, b: Shape): boolean {
  if (a.values && b.values) return filterValues(a.values, "in", b.values).length === 0;
  return !a.kinds.some((kind) => b.kinds.includes(kind));
}

/** The names and patterns to which `additionalProperties` or `unevaluatedProperties` does not apply. */
function namedBeside(
  document: SchemaDocument,
  schema: JsonObject,
  keyword: string,
): { names: Set<string>; patterns: Set<string>; complete: boolean } {
  const parts = keyword === "additionalProperties" ? [schema] : document.parts([schema]);
  const keysOf = (holder: string): Set<string> =>
    new Set(parts.flatMap((part) => (isObject(part[holder]) ? Object.keys(part[holder]) : [])));
  const evaluatesMore = (part: JsonObject): boolean =>
    unionsOf(part).length > 0 ||
    ["if", "dependentSchemas", "additionalProperties"].some((word) => part[word] !== undefined) ||
    (part !== schema && part.unevaluatedProperties !== undefined);
  const complete = keyword === "additionalProperties" || !parts.some(evaluatesMore);
  const names = keysOf("properties");
  document.budget.spend(names.size);
  return { names, patterns: keysOf("patternProperties"), complete };
}

function tupleOf(schema: JsonObject): Json[] {
  return listOf(schema.prefixItems ?? schema.items);
}

function itemAt(schema: JsonObject, at: number): Json | undefined {
  return tupleOf(schema)[at] ?? (Array.isArray(schema.items) ? schema.additionalItems : schema.items);
}
