// How a summary names a place in a schema, and what happened to one keyword there.
import { type Json, sameJson } from "../../../shared/json.js";
import { quote } from "../../../shared/text/quote.js";
import type { Edit } from "../difference.js";
import { describeTextChange, describeValueChange } from "../wording.js";
import { KINDS, type Kind, valueKey } from "./values.js";

export type SchemaField = "inputSchema" | "outputSchema";

export interface Place {
  field: SchemaField;
  path: string;
  /** As a caller would write it: `filter.labels[]`. "" for the root. */
  name: string;
}

export function subject({ field, name }: Place): string {
  if (field === "inputSchema") return name ? quote(name) : "the input schema";
  return name ? `the output field ${quote(name)}` : "the output schema";
}

export function describeKinds(kinds: readonly Kind[]): string {
  if (kinds.length === KINDS.length) return "any";
  const distinct = kinds.filter((kind) => kind !== "integer" || !kinds.includes("fraction"));
  return distinct.map((kind) => (kind === "fraction" ? "number" : kind)).join(" or ") || "none";
}

/** Whether two lists, or two comma-separated strings, differ only in order. A list made from a set often does. */
function isReshuffled(before: Json | undefined, after: Json | undefined): boolean {
  const [old, current] = [before, after].map((value) => (typeof value === "string" ? value.split(/, ?/) : value));
  return (
    typeof before === typeof after &&
    Array.isArray(old) &&
    Array.isArray(current) &&
    sameJson(old.map(valueKey).sort(), current.map(valueKey).sort())
  );
}

type Wording = Pick<Edit, "summary" | "topic">;

function describeDefault(place: Place, before: Json | undefined, after: Json | undefined): Wording {
  const name = `the default of ${subject(place)}`;
  if (isReshuffled(before, after)) return { summary: `lists the values in ${name} in another order`, topic: "order" };
  // Generators differ on whether an optional parameter has `default: null` or no default.
  const changesCalls = place.field === "inputSchema" && !sameJson(before ?? null, after ?? null);
  const summary = describeValueChange(name, before, after) + (before === undefined ? ", where it had none" : "");
  return { summary, topic: changesCalls ? "default" : undefined };
}

export function describeKeyword(
  place: Place,
  keyword: string,
  before: Json | undefined,
  after: Json | undefined,
): Wording {
  if (keyword === "description" || keyword === "title")
    return { summary: describeTextChange(keyword, before, after, subject(place)), topic: "wording" };
  if (keyword === "default") return describeDefault(place, before, after);
  if (keyword === "additionalProperties" || keyword === "unevaluatedProperties") {
    const setting = quote(`${keyword}: false`);
    if (after === false) return { summary: `closes ${subject(place)} with ${setting}` };
    if (before === false) return { summary: `drops ${setting} from ${subject(place)}` };
  }
  return { summary: describeValueChange(`${quote(keyword)} of ${subject(place)}`, before, after) };
}
