import { propertiesOf, requiredOf } from "../../../model/json-schema.js";
import { isObject, type Json, type JsonObject, own } from "../../../shared/json.js";
import { asSchema, type SchemaDocument, unionsOf } from "./document.js";
import { constraintsOf } from "./equivalence.js";
import { KINDS, type Kind, kindOf, kindsAllowedBy, listedValues } from "./values.js";

/** What is known of a value that some schemas all accept, and the cases into which it can be divided. */
export class Shape {
  readonly document: SchemaDocument;
  readonly parts: JsonObject[];
  /** Empty if no value fits. */
  readonly kinds: Kind[];
  /** Every value that may fit, if there are few enough to list. */
  readonly values: Json[] | undefined;
  /** Lists of alternatives of which none has been chosen yet. */
  readonly openUnions: Json[][];
  readonly #chosen: Json[][];
  #cases: Shape[] | undefined;
  #required: Set<string> | undefined;
  #anyName: boolean | undefined;

  constructor(document: SchemaDocument, schemas: readonly (Json | undefined)[], chosen: Json[][] = []) {
    this.document = document;
    this.parts = document.parts(schemas);
    this.#chosen = chosen;
    this.openUnions = this.parts.flatMap(unionsOf).filter((union) => !chosen.includes(union));
    const kinds = this.parts.map(kindsAllowedBy).reduce((a, b) => a.filter((kind) => b.includes(kind)), [...KINDS]);
    const fewValues = kinds.every((kind) => kind === "boolean" || kind === "null") ? [true, false, null] : undefined;
    const values = (listedValues(this.parts) ?? fewValues)?.filter((value) => kinds.includes(kindOf(value)));
    document.budget.spend(this.parts.length * (chosen.length + 1) + (values?.length ?? 0));
    this.values = values;
    this.kinds = values ? kinds.filter((kind) => values.some((value) => kindOf(value) === kind)) : kinds;
  }

  /** The alternatives, if the shape is a union with no other constraint. */
  get bareUnion(): Json[] | undefined {
    const said = this.parts.flatMap(constraintsOf).filter((keyword) => keyword !== "$ref" && keyword !== "allOf");
    return said.length === 1 ? this.openUnions[0] : undefined;
  }

  /** Narrower shapes that together cover this one: by alternative, else by value, else by type. */
  get cases(): Shape[] {
    this.#cases ??= this.#divide();
    return this.#cases;
  }

  #divide(): Shape[] {
    const [union] = this.openUnions;
    const chosen = union ? [...this.#chosen, union] : this.#chosen;
    const narrowTo = (schema: Json): Shape => new Shape(this.document, [...this.parts, schema], chosen);
    if (union) return union.map(narrowTo);
    if (this.values)
      return this.values.length > 1 ? this.values.map((value) => new Shape(this.document, [{ const: value }])) : [];
    const types = new Set(this.kinds.map((kind) => (kind === "fraction" ? "number" : kind)));
    if (types.has("number")) types.delete("integer");
    return types.size > 1 ? [...types].map((type) => narrowTo({ type })) : [];
  }

  get required(): Set<string> {
    this.#required ??= new Set(this.parts.flatMap(requiredOf));
    return this.#required;
  }

  /** The schemas that a property's value meets. */
  schemasFor(name: string): Json[] {
    this.document.budget.spend(this.parts.length);
    return this.parts.flatMap((part) => {
      const schema = own(part.properties, name) ?? (part.patternProperties ? undefined : part.additionalProperties);
      return schema === undefined ? [] : [schema];
    });
  }

  /**
   * Whether a caller may send this property. We assume that callers send only declared ones, unless the object is a map
   * or free-form.
   */
  maySend(name: string): boolean {
    if (this.openUnions.length > 0 || this.required.has(name)) return true;
    return this.parts.some((part) => own(part.properties, name) !== undefined) || this.#takesAnyName();
  }

  #takesAnyName(): boolean {
    const isMap = (part: JsonObject): boolean =>
      isObject(part.patternProperties) ||
      (isObject(part.additionalProperties) && constraintsOf(part.additionalProperties).length > 0);
    const declaresNothing = (part: JsonObject): boolean =>
      part !== this.document.root && Object.keys(propertiesOf(part)).length === 0;
    this.#anyName ??= this.parts.some(isMap) || this.parts.every(declaresNothing);
    return this.#anyName;
  }
}

/** The kinds of value that a schema accepts in any of its alternatives. */
export function possibleKinds(document: SchemaDocument, schema: Json | undefined): Kind[] {
  const known = new Map<JsonObject, Kind[]>();
  const kindsOf = (inner: Json | undefined): Kind[] => {
    const key = asSchema(inner);
    let kinds = known.get(key);
    if (kinds) return kinds;
    known.set(key, []);
    const shape = new Shape(document, [key]);
    kinds = shape.kinds;
    for (const union of shape.openUnions) {
      const offered = new Set(document.budget.descend(() => union.flatMap(kindsOf)));
      kinds = kinds.filter((kind) => offered.has(kind));
    }
    known.set(key, kinds);
    return kinds;
  };
  return kindsOf(schema);
}
