// A change's summary is the rest of a sentence whose subject is the tool, or the server: "now requires `schemas`".
// It starts with its verb, or with "now" or "no longer" and then its verb, so that renderers can make it plural.
import type { Json } from "../../shared/json.js";
import { quote, quoteList } from "../../shared/text/quote.js";

const LONGEST_QUOTED_VALUE = 50;

export function describeValues(values: readonly Json[]): string {
  const texts = values.map((value) => (typeof value === "string" && value ? value : JSON.stringify(value)));
  return quoteList(texts) || "no value";
}

/** "changes `maximum` of `limit` from `100` to `50`". Long values are left to the diff. */
export function describeValueChange(name: string, before: Json | undefined, after: Json | undefined): string {
  const isShort = (value: Json): boolean => JSON.stringify(value).length <= LONGEST_QUOTED_VALUE + 2;
  if (after === undefined) return `drops ${name}`;
  if (before === undefined) return isShort(after) ? `sets ${name} to ${describeValues([after])}` : `sets ${name}`;
  if (!isShort(before) || !isShort(after)) return `changes ${name}`;
  const show = (value: Json): string =>
    typeof before === typeof after ? describeValues([value]) : quote(JSON.stringify(value));
  return `changes ${name} from ${show(before)} to ${show(after)}`;
}

/** Prose is never quoted in a summary, so that one rewording of many tools is one line. */
export function describeTextChange(noun: string, before: Json | undefined, after: Json | undefined, of = ""): string {
  if (!before && after) return `gains ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}${of && ` for ${of}`}`;
  return `${before && !after ? "loses" : "changes"} the ${noun}${of && ` of ${of}`}`;
}
