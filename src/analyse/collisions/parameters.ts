import { propertiesOf, requiredOf } from "../../model/json-schema.js";
import type { Tool } from "../../model/tool.js";
import { isObject, type Json, own } from "../../shared/json.js";
import { isWithin, termsOf, without } from "./terms.js";

const MOST_PARAMETERS = 30;
const MOST_VALUES = 40;
const MOST_VALUES_IN_ALL = 80;
const LONGEST_NAME = 60;
const LONGEST_HINT = 1000;
const MOST_REMEMBERED = 20_000;
const SELECTOR = /^(?:method|action|operation|op|(?:sub_?)?command|mode)$/i;
const KIND = /(?:type|kind)s?$/i;
const LISTED_WORD = /(?<=['"`])\w+(?=['"`])|\b\w+(?=,| or )|(?<=, | or )\w+(?=[.)]|$)/g;

export interface Parameter {
  name: string;
  terms: string[];
  type: string;
  /** Its description. */
  hint: string;
  isRequired: boolean;
  /** It chooses among the tool's operations, rather than being an input of one. */
  isSelector: boolean;
  /** The values that it may take, if it lists them. */
  values: { text: string; terms: string[] }[];
}

type Inputs = { parameters: Parameter[] };

const labels = new Map<string, string[]>();

/** The names and values of parameters repeat from tool to tool, so each is read once. */
function termsOfLabel(text: string): string[] {
  const label = text.slice(0, LONGEST_NAME);
  if (labels.size > MOST_REMEMBERED) labels.clear();
  const terms = labels.get(label) ?? termsOf(label);
  labels.set(label, terms);
  return terms;
}

function listedValues(schema: Json | undefined, hint: string): unknown[] {
  if (!isObject(schema)) return [];
  const branches = schema.anyOf ?? schema.oneOf;
  const listed = Array.isArray(branches)
    ? branches.slice(0, MOST_VALUES).flatMap((branch) => own(branch, "enum") ?? own(branch, "const") ?? [])
    : schema.enum;
  return Array.isArray(listed) && listed.length > 0 ? listed : (hint.slice(0, LONGEST_HINT).match(LISTED_WORD) ?? []);
}

const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

export function parametersOf({ inputSchema }: Tool): Parameter[] {
  const properties = propertiesOf(inputSchema);
  const required = requiredOf(inputSchema);
  let valuesLeft = MOST_VALUES_IN_ALL;
  return Object.keys(properties)
    .slice(0, MOST_PARAMETERS)
    .map((name) => {
      const schema = properties[name];
      const hint = textOf(own(schema, "description"));
      const isSelector = SELECTOR.test(name);
      // Without an enum, a parameter that chooses an operation or a kind often lists its values in its description.
      const values = listedValues(schema, isSelector || KIND.test(name) ? hint : "")
        .slice(0, Math.min(MOST_VALUES, valuesLeft))
        .flatMap((text) => (typeof text === "string" ? { text, terms: termsOfLabel(text) } : []));
      valuesLeft -= values.length;
      const isRequired = required.includes(name) && own(schema, "default") === undefined;
      return {
        name,
        terms: termsOfLabel(name),
        type: textOf(own(schema, "type")),
        hint,
        isRequired,
        isSelector,
        values,
      };
    });
}

/** Whether the tool has a parameter for the same thing as `wanted`. A bare `id` stands for any id. */
export function takes({ parameters }: Inputs, wanted: Parameter): boolean {
  const telling = without(wanted.terms, ["id"]);
  return parameters.some(
    ({ name, terms }) =>
      name === wanted.name ||
      (telling.length > 0 && isWithin(telling, terms)) ||
      ((name === "id" || wanted.name === "id") && terms.at(-1) === wanted.terms.at(-1)),
  );
}

/** Whether `tool` has a place for every input that `other` requires. */
export function supplies(tool: Inputs, other: Inputs): boolean {
  return other.parameters.every((input) => !input.isRequired || input.isSelector || takes(tool, input));
}
