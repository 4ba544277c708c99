import { childPath, isObject, type Json } from "../../shared/json.js";
import { shorten } from "../../shared/text/quote.js";
import { LONGEST_PATH } from "./definition.js";

export interface FoundString<Result> {
  path: string;
  result: Result;
}

/**
 * Each string in a value, keys included, in which `search` finds something. The value is walked only if `suspect`
 * matches its JSON, which is far cheaper.
 */
export function searchStrings<Result>(
  root: Json,
  suspect: RegExp,
  search: (text: string, key: string | number | undefined) => Result | undefined,
): FoundString<Result>[] {
  if (!suspect.test(JSON.stringify(root))) return [];
  const found: FoundString<Result>[] = [];
  const keys: (string | number)[] = [];
  const test = (text: string, key: string | number | undefined): void => {
    const result = search(text, key);
    if (result === undefined) return;
    const steps = keys.map((step) => (typeof step === "string" ? shorten(step, 200) : step));
    found.push({ path: shorten(steps.reduce(childPath, ""), LONGEST_PATH), result });
  };
  const visit = (value: Json | undefined, key?: string | number): void => {
    if (key !== undefined) keys.push(key);
    if (typeof key === "string") test(key, undefined);
    if (typeof value === "string") test(value, key);
    else if (Array.isArray(value)) value.forEach(visit);
    else if (isObject(value)) for (const name of Object.keys(value)) visit(value[name], name);
    keys.pop();
  };
  visit(root);
  return found;
}
