import { requireDataFile } from "../../shared/data-file.js";
import { childPath, type Json, own } from "../../shared/json.js";
import { quote } from "../../shared/text/quote.js";

/** What Ajv says of a value. */
interface AjvError {
  instancePath: string;
  keyword: string;
  message: string;
  params: { missingProperty?: string; allowedValue?: Json; allowedValues?: Json[]; type?: string | string[] };
}

type Validator = ((value: unknown) => boolean) & { errors: AjvError[] };

/** Compiled by scripts/bundle/validators.ts. */
interface Validators {
  /** The result schema of the official SDK's client, v1. */
  sdk: { tool: Validator; page: Validator };
  /** The meta-schemas, by keyword. */
  draft07: Record<string, Validator | undefined>;
  draft2020: Record<string, Validator | undefined>;
}

let loaded: Validators | undefined;

export function validators(): Validators {
  loaded ??= requireDataFile("validators.cjs") as Validators;
  return loaded;
}

export interface Violation {
  path: string;
  value: Json | undefined;
  /** Such as "must be a string". */
  demand: string;
}

/** Where `value`, which stands at `path`, fails a validator. The first demand on each place is kept. */
export function violations(validate: Validator, value: Json | undefined, path: string): Violation[] {
  if (validate(value)) return [];
  const found = new Map<string, Violation>();
  for (const error of validate.errors) {
    const steps = error.instancePath.split("/").slice(1);
    const keys = steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
    if (error.params.missingProperty) keys.push(error.params.missingProperty);
    const place: Violation = { path, value, demand: demandOf(error) };
    for (const key of keys) {
      place.path = childPath(place.path, Array.isArray(place.value) ? Number(key) : key);
      place.value = Array.isArray(place.value) ? place.value[Number(key)] : own(place.value, key);
    }
    if (!found.has(place.path)) found.set(place.path, place);
  }
  return [...found.values()];
}

function demandOf({ keyword, message, params }: AjvError): string {
  const [type = ""] = [params.type].flat();
  if (keyword === "required") return "is missing";
  if (keyword === "type") return `must be ${/^[aeiou]/.test(type) ? "an" : "a"} ${type}`;
  if (keyword === "const") return `must be ${quote(JSON.stringify(params.allowedValue))}`;
  if (keyword === "enum") return `must be one of ${params.allowedValues?.join(", ")}`;
  if (keyword === "minItems") return "must not be empty";
  if (keyword === "uniqueItems") return "must not repeat an item";
  return message;
}
