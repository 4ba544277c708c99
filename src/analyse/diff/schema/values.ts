// Reads the keywords that constrain a value directly, rather than through a subschema.
import { isObject, type Json, type JsonObject } from "../../../shared/json.js";

/** `number` is split in two, so that the kinds do not overlap. */
export const KINDS = ["string", "integer", "fraction", "boolean", "array", "object", "null"] as const;
export type Kind = (typeof KINDS)[number];

export function kindOf(value: Json): Kind {
  if (value === null) return "null";
  if (typeof value === "number") return Number.isInteger(value) ? "integer" : "fraction";
  return Array.isArray(value) ? "array" : (typeof value as Kind);
}

/** The kinds that `type` allows. One that names no known type allows all. */
export function kindsAllowedBy({ type, nullable }: JsonObject): Kind[] {
  const names = [type].flat().flatMap((name) => (name === "number" ? ["integer", "fraction"] : [name]));
  const kinds = KINDS.filter((kind) => names.includes(kind));
  if (kinds.length === 0) return [...KINDS];
  return nullable === true && !kinds.includes("null") ? [...kinds, "null"] : kinds;
}

/** Equal for equal values, whatever the order of keys. */
export function valueKey(value: Json): string {
  if (typeof value !== "object") return JSON.stringify(value);
  return JSON.stringify(value, (_, inner: Json) =>
    isObject(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
}

const keySets = new WeakMap<readonly Json[], Set<string>>();

/** The values in `values` that are, or are not, in `others`. */
export function filterValues(values: readonly Json[], keep: "in" | "not in", others: readonly Json[]): Json[] {
  const keys = keySets.get(others) ?? new Set(others.map(valueKey));
  keySets.set(others, keys);
  return values.filter((value) => keys.has(valueKey(value)) === (keep === "in"));
}

/** The values that `enum` and `const` leave, or undefined if no part has either. */
export function listedValues(parts: readonly JsonObject[]): Json[] | undefined {
  const lists = parts.flatMap((part) => [
    ...(Array.isArray(part.enum) ? [part.enum] : []),
    ...(part.const === undefined ? [] : [[part.const]]),
  ]);
  return lists.length > 0 ? lists.reduce((values, list) => filterValues(values, "in", list)) : undefined;
}

export interface Bound {
  kinds: Kind[];
  /** 1 for a lower bound, -1 for an upper. */
  sign: 1 | -1;
  inclusive: string;
  exclusive?: string;
}

const NUMBERS: Kind[] = ["integer", "fraction"];
const BOUND_LIST: Bound[] = [
  { kinds: NUMBERS, sign: 1, inclusive: "minimum", exclusive: "exclusiveMinimum" },
  { kinds: NUMBERS, sign: -1, inclusive: "maximum", exclusive: "exclusiveMaximum" },
  { kinds: ["string"], sign: 1, inclusive: "minLength" },
  { kinds: ["string"], sign: -1, inclusive: "maxLength" },
  { kinds: ["array"], sign: 1, inclusive: "minItems" },
  { kinds: ["array"], sign: -1, inclusive: "maxItems" },
  { kinds: ["object"], sign: 1, inclusive: "minProperties" },
  { kinds: ["object"], sign: -1, inclusive: "maxProperties" },
];

/** By keyword. */
export const BOUNDS = new Map(
  BOUND_LIST.flatMap((bound) => [bound.inclusive, bound.exclusive ?? []].flat().map((keyword) => [keyword, bound])),
);

/** A bound's value times its sign, so that higher is always tighter. */
interface Limit {
  at: number;
  strict: boolean;
}

function limitsOf(schema: JsonObject, { sign, inclusive, exclusive }: Bound): Limit[] {
  const [closed, open] = [schema[inclusive], exclusive && schema[exclusive]];
  return [
    // Draft 4 writes `exclusiveMinimum: true` beside `minimum`.
    ...(typeof closed === "number" ? [{ at: closed * sign, strict: open === true }] : []),
    ...(typeof open === "number" ? [{ at: open * sign, strict: true }] : []),
  ];
}

function sizeOf(value: Json): number {
  if (typeof value === "number") return value;
  return typeof value === "string" ? [...value].length : Object.keys(value ?? {}).length;
}

const within = (had: Limit, wanted: Limit): boolean =>
  had.at > wanted.at || (had.at === wanted.at && (had.strict || !wanted.strict));

export function valueMeetsBound(value: Json, bound: Bound, schema: JsonObject): boolean {
  if (!bound.kinds.includes(kindOf(value))) return true;
  return limitsOf(schema, bound).every((wanted) => within({ at: sizeOf(value) * bound.sign, strict: false }, wanted));
}

/** Whether `parts` already keep values within the bound that `schema` sets. */
export function impliesBound(parts: JsonObject[], bound: Bound, schema: JsonObject, whole: boolean): boolean {
  const limits = parts.flatMap((part) => limitsOf(part, bound));
  if (bound.sign === 1 && !bound.exclusive) limits.push({ at: 0, strict: false });
  const rounded = whole
    ? limits.map(({ at, strict }) => ({ at: strict ? Math.floor(at) + 1 : Math.ceil(at), strict: false }))
    : limits;
  // zod puts the safe-integer range on every integer. No caller goes outside it, so it is treated as always implied.
  if (bound.exclusive) rounded.push({ at: Number.MIN_SAFE_INTEGER, strict: false });
  return limitsOf(schema, bound).every((wanted) => rounded.some((had) => within(had, wanted)));
}
