import type { Json } from "../../../shared/json.js";
import { quote, quoteList } from "../../../shared/text/quote.js";
import { KINDS, type Kind } from "./values.js";

export type SchemaField = "inputSchema" | "outputSchema";

export interface Place {
  field: SchemaField;
  path: string;
  /** As a caller would write it: `filter.labels[]`. "" for the root. */
  name: string;
}

export function subject({ field, name }: Place): string {
  if (field === "inputSchema") return name ? `parameter ${quote(name)}` : "input schema";
  return name ? `output field ${quote(name)}` : "output schema";
}

export function describeKinds(kinds: readonly Kind[]): string {
  if (kinds.length === KINDS.length) return "any";
  const distinct = kinds.filter((kind) => kind !== "integer" || !kinds.includes("fraction"));
  return distinct.map((kind) => (kind === "fraction" ? "number" : kind)).join(" or ") || "none";
}

export function describeValues(values: readonly Json[]): string {
  const texts = values.map((value) => (typeof value === "string" && value ? value : JSON.stringify(value)));
  return quoteList(texts) || "no value";
}

/** How any named value changed: "`maximum` changed from `100` to `50`". Long values are left to the diff. */
export function describeValueChange(name: string, before: Json | undefined, after: Json | undefined): string {
  const isShort = (value: Json | undefined): value is Json =>
    value !== undefined && (value === null || typeof value !== "object") && String(value).length <= 40;
  if (after === undefined) return `${name} removed`;
  if (before === undefined) return isShort(after) ? `${name} set to ${describeValues([after])}` : `${name} added`;
  if (!isShort(before) || !isShort(after)) return `${name} changed`;
  const show = (value: Json): string =>
    typeof before === typeof after ? describeValues([value]) : quote(JSON.stringify(value));
  return `${name} changed from ${show(before)} to ${show(after)}`;
}

/** Prose is never quoted in a summary, so that one rewording of many tools is one line. */
export function describeTextChange(name: string, before: Json | undefined, after: Json | undefined): string {
  if (before === undefined || before === null) return `${name} added`;
  return after === undefined || after === null ? `${name} removed` : `${name} edited`;
}

export function describeKeyword(
  place: Place,
  keyword: string,
  before: Json | undefined,
  after: Json | undefined,
): string {
  if (keyword === "description" || keyword === "title")
    return describeTextChange(`${keyword} of ${subject(place)}`, before, after);
  if (keyword === "additionalProperties" || keyword === "unevaluatedProperties") {
    if (after === false) return `${subject(place)} closed (${quote(`${keyword}: false`)} added)`;
    if (before === false) return `${subject(place)} opened (${quote(`${keyword}: false`)} dropped)`;
  }
  return describeValueChange(`${quote(keyword)} of ${subject(place)}`, before, after);
}
