export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json | undefined };

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An own property, so that `__proto__` and `constructor` are ordinary names. */
export function own(value: unknown, key: string): Json | undefined {
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

/** A string as it is, and any other value as JSON. `String()` throws on an object with a `toString` key. */
export function asText(value: Json | undefined): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

export function keysOfBoth(a: Json | undefined, b: Json | undefined): Set<string> {
  return new Set([a, b].flatMap((value) => (isObject(value) ? Object.keys(value) : [])));
}

/** Equal whatever the order of keys. */
export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, at) => sameJson(item, b[at]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], own(b, key)));
}

/** A path as reports show it: `inputSchema.properties.query`, `anyOf[0]`, `properties["a.b"]`. */
export function childPath(path: string, key: string | number): string {
  if (typeof key === "number" || !/^[\w$-]+$/.test(key)) return `${path}[${JSON.stringify(key)}]`;
  return path ? `${path}.${key}` : key;
}

/** The keys of a path that `childPath` made. */
export function pathKeys(path: string): string[] {
  return [...path.matchAll(/"((?:[^"\\]|\\.)*)"|[^."[\]]+/g)].map(
    ([plain, quoted]) => quoted?.replace(/\\(["\\])/g, "$1") ?? plain,
  );
}

export function listOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}
