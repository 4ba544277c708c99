// A general tool that does a specific tool's whole job.

import { type Parameter, supplies } from "./parameters.js";
import type { Purpose } from "./purpose.js";
import { actionsOf, areEqual, isListedVerb, isWithin, overlap, without } from "./terms.js";

/** How the general tool does the job: through a parameter, perhaps set to one value, or else by its name or opening alone. */
export interface Cover {
  parameter?: string;
  value?: string;
}

/** Words that stand for "several actions" in the name of a tool that has a selector. */
const UMBRELLA = ["manage", "manager", "management", "write", "read", "operation", "action", "control"];

/** Nouns that stand for a thing of any kind. */
const PLACEHOLDERS = ["item", "object"];

const haveOneAction = (a: Purpose, b: Purpose): boolean =>
  overlap(a.actions, b.actions) && a.isAboutMany === b.isAboutMany;

const saysAny = ({ opening, object }: Purpose): boolean => object.length === 1 && /^\w+ any /.test(opening);

/** `create_or_update_route` and `create_route`. */
function coverByName({ name }: Purpose, specific: Purpose): Cover | undefined {
  const or = name.indexOf("or");
  const withOnly = (verb: number) => [...name.slice(0, or - 1), name[verb] as string, ...name.slice(or + 2)];
  return or > 0 && [or - 1, or + 1].some((verb) => areEqual(withOnly(verb), specific.name)) ? {} : undefined;
}

/** Whether the general tool, with `parameter` set to a value with these terms, has the specific tool's name. */
function valueStatesJob(terms: string[], parameter: Parameter, general: Purpose, specific: Purpose): boolean {
  const verb = parameter.isSelector
    ? terms.find((term) => term === specific.verb || overlap(actionsOf(term), actionsOf(specific.verb)))
    : undefined;
  const extra = without(specific.subject, general.subject);
  const rest = terms.filter((term) => term !== verb);
  if (!isWithin(extra, terms) || !isWithin(rest, [...specific.name, ...general.name])) return false;
  // "Pause" is in no list of verbs, so it is part of the subject of `printer_pause`.
  if (parameter.isSelector && (verb || (!specific.verb && extra.length > 0))) return true;
  // Otherwise the value narrows the general tool's own action: `list_issues(state: "open")` and `list_open_issues`.
  const namesAnotherAction = parameter.isSelector && isListedVerb(terms[0] as string);
  return extra.length > 0 && !namesAnotherAction && haveOneAction(general, specific);
}

/** `manage_scene(action: "save")` and `save_scene`; `get_object(objectType: "contact")` and `get_contact`. */
function coverByValue(general: Purpose, specific: Purpose): Cover | undefined {
  const ownTerms = without(general.subject, [...specific.name, ...UMBRELLA]);
  for (const parameter of general.parameters) {
    if (parameter.values.length < 2 || !isWithin(ownTerms, parameter.terms)) continue;
    if (specific.parameters.some(({ name }) => name === parameter.name)) continue;
    const value = parameter.values.find(
      ({ terms }) => terms.length > 0 && valueStatesJob(terms, parameter, general, specific),
    );
    // A general tool names its inputs in general terms, such as `objectId` for `contactId`.
    if (value && (ownTerms.length > 0 || supplies(general, specific)))
      return { parameter: parameter.name, value: value.text };
  }
  return undefined;
}

/** `update_order(note?)` and `set_order_note(note)`. */
function coverByField(general: Purpose, specific: Purpose): Cover | undefined {
  const updates =
    general.actions.includes("update") ||
    general.parameters.some(({ isSelector, values }) => isSelector && values.some(({ text }) => text === "update"));
  const subject = without(general.subject, UMBRELLA);
  if (!updates || !specific.actions.includes("update") || subject.length === 0 || !isWithin(subject, specific.subject))
    return undefined;
  const extra = without(specific.subject, subject);
  const field = general.parameters.find(
    ({ isRequired, terms }) => !isRequired && extra.length > 0 && isWithin(extra, terms),
  );
  return field && supplies(general, specific) && supplies(specific, general) ? { parameter: field.name } : undefined;
}

/** `delete_item` and `delete_card_item`; "Search any file" and "Search the sounds.txt file". */
function coverByKind(general: Purpose, specific: Purpose): Cover | undefined {
  const kind = general.object.at(-1) ?? "";
  const isPlaceholder =
    PLACEHOLDERS.includes(kind) && areEqual(general.subject, [kind]) && specific.subject.at(-1) === kind;
  const isAnyOfKind = saysAny(general) && specific.object.at(-1) === kind;
  const isNarrower = specific.subject.length > 0 && !isWithin(specific.subject, general.subject);
  return (isPlaceholder || isAnyOfKind) && isNarrower && haveOneAction(general, specific) && supplies(general, specific)
    ? {}
    : undefined;
}

/** A tool that `general` covers has all the terms of one of these lists, or else all of `general`'s subject. */
export function coveredTerms(general: Purpose): string[][] {
  const values = general.parameters.flatMap((parameter) => parameter.values.map(({ terms }) => terms));
  const subject = without(general.subject, UMBRELLA);
  return [...values, subject.length < general.subject.length ? subject : [], saysAny(general) ? general.object : []];
}

export function coverOf(general: Purpose, specific: Purpose): Cover | undefined {
  return (
    coverByName(general, specific) ??
    coverByValue(general, specific) ??
    coverByField(general, specific) ??
    coverByKind(general, specific)
  );
}
