import { propertiesOf, requiredOf } from "../../model/json-schema.js";
import type { Tool } from "../../model/tool.js";
import { isObject, type Json, own } from "../../shared/json.js";
import { type Word, within, wordsOfLabel } from "./word.js";

const MOST_PARAMETERS = 30;
const MOST_CHOICES = 40;
const MOST_CHOICES_IN_ALL = 80;
const LONGEST_NAME = 60;
const SELECTOR = /^(?:method|action|operation|op|(?:sub_?)?command|mode)$/i;

export interface Parameter {
  name: string;
  words: Word[];
  isRequired: boolean;
  /** It chooses among operations, rather than being an input of one. */
  isSelector: boolean;
  choices: string[];
}

function choicesOf(schema: Json | undefined, isSelector: boolean): string[] {
  if (!isObject(schema)) return [];
  const branches = schema.anyOf ?? schema.oneOf;
  const listed = Array.isArray(branches)
    ? branches.slice(0, MOST_CHOICES).flatMap((branch) => own(branch, "enum") ?? own(branch, "const"))
    : schema.enum;
  // A selector without an enum often quotes its values.
  if (!listed && !isSelector) return [];
  const quoted = () =>
    isSelector &&
    typeof schema.description === "string" &&
    schema.description.slice(0, 1000).match(/(?<=['"`])\w+(?=['"`])/g);
  const values = Array.isArray(listed) ? listed : quoted() || [];
  return values
    .slice(0, MOST_CHOICES)
    .flatMap((value) => (typeof value === "string" ? value.slice(0, LONGEST_NAME) : []));
}

export function parametersOf({ inputSchema }: Tool): Parameter[] {
  const properties = propertiesOf(inputSchema);
  const required = requiredOf(inputSchema);
  let choicesLeft = MOST_CHOICES_IN_ALL;
  return Object.keys(properties)
    .slice(0, MOST_PARAMETERS)
    .map((name) => {
      const isSelector = SELECTOR.test(name);
      const choices = choicesOf(properties[name], isSelector).slice(0, choicesLeft);
      choicesLeft -= choices.length;
      return {
        name,
        words: wordsOfLabel(name.slice(0, LONGEST_NAME)),
        isRequired: required.includes(name),
        isSelector,
        choices,
      };
    });
}

/** Whether a tool has a parameter for the same thing. */
export function takes(job: { parameters: Parameter[] }, wanted: Parameter): boolean {
  const telling = wanted.words.filter(({ isFiller }) => !isFiller);
  return job.parameters.some(
    ({ name, words }) => name === wanted.name || (telling.length > 0 && telling.every((word) => within(word, words))),
  );
}
