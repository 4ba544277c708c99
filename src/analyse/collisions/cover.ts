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
const PLACEHOLDERS = ["resource", "object", "item", "entity", "record"];

const haveOneAction = (a: Purpose, b: Purpose): boolean =>
  overlap(a.actions, b.actions) && a.isAboutMany === b.isAboutMany;

/** A batch tool does not collide with a tool that handles one item. */
const isBatch = ({ name, statement }: Purpose): boolean =>
  overlap([...name, ...statement.slice(0, 1)], ["batch", "bulk", "multiple"]);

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
  return extra.length > 0 && !!specific.verb && !namesAnotherAction && haveOneAction(general, specific);
}

/** `manage_scene(action: "save")` and `save_scene`; `get_object(objectType: "contact")` and `get_contact`. */
function coverByValue(general: Purpose, specific: Purpose): Cover | undefined {
  const ownTerms = without(general.subject, [...specific.name, ...UMBRELLA]);
  for (const parameter of general.parameters) {
    if (parameter.values.length < 2 || !isWithin(ownTerms, [...parameter.terms, ...PLACEHOLDERS])) continue;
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

/** `update_order(note?)` and `set_order_note(note)`; `update_order(state?: "closed")` and `close_order`. */
function coverByField(general: Purpose, specific: Purpose): Cover | undefined {
  const updates =
    general.actions.includes("update") ||
    general.parameters.some(({ isSelector, values }) => isSelector && values.some(({ text }) => text === "update"));
  if (!updates) return undefined;
  const subject = without(general.subject, UMBRELLA);
  if (subject.length === 0 || !isWithin(subject, specific.subject)) return undefined;
  const extra = without(specific.subject, subject);
  const [verb, ...rest] = without(specific.name, subject);
  const isOutcome = ({ terms }: { terms: string[] }) => [`${verb}d`, `${verb}ed`].includes(terms.at(-1) ?? "");
  const isSet = (field: Parameter) =>
    specific.actions.includes("update")
      ? extra.length > 0 && isWithin(extra, field.terms)
      : rest.length === 0 && [field, ...field.values].some(isOutcome);
  const field = general.parameters.find((one) => !one.isRequired && isSet(one));
  return field && supplies(general, specific) && supplies(specific, general) ? { parameter: field.name } : undefined;
}

/** A tool that `general` covers has all the terms of one of these lists, or else all of `general`'s subject. */
export function coveredTerms(general: Purpose): string[][] {
  const values = general.parameters.flatMap((parameter) => parameter.values.map(({ terms }) => terms));
  const subject = without(general.subject, UMBRELLA);
  return [...values, subject.length < general.subject.length ? subject : []];
}

export function coverOf(general: Purpose, specific: Purpose): Cover | undefined {
  const cover = coverByName(general, specific) ?? coverByValue(general, specific) ?? coverByField(general, specific);
  return cover && isBatch(general) === isBatch(specific) ? cover : undefined;
}
