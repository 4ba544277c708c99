// Prompts and resource templates: what a server offers besides tools.
import type { Snapshot } from "../../model/snapshot.js";
import { childPath, type Json, keysOfBoth, listOf, own, sameJson } from "../../shared/json.js";
import { pairByKeys } from "../../shared/pairing.js";
import { quote } from "../../shared/text/quote.js";
import { breakingIf, type Difference, type Edit } from "./difference.js";
import { describeTextChange, describeValueChange } from "./wording.js";

function textOf(entry: Json | undefined, field: string): string {
  const value = own(entry, field);
  return typeof value === "string" ? value : "";
}

const nameOf = (entry: Json | undefined): string => textOf(entry, "name") || textOf(entry, "uriTemplate");

/** The addresses that a template stands for. The names of path variables are not part of them. */
const addressesOf = (entry: Json): string => textOf(entry, "uriTemplate").replace(/\{([+#./]?)\w+/g, "{$1");

/** Each entry with its counterpart, or with undefined where it was removed or added. */
function pairUp(
  old: Json[],
  current: Json[],
  keys: ((entry: Json) => string)[],
): [Json | undefined, Json | undefined][] {
  const partners = pairByKeys(old, current, [(entry) => JSON.stringify(entry), ...keys]);
  const kept = new Set(partners.values());
  return [
    ...old.map((entry, at): [Json, Json | undefined] => [entry, current[partners.get(at) ?? -1]]),
    ...current.filter((_, at) => !kept.has(at)).map((entry): [undefined, Json] => [undefined, entry]),
  ];
}

function findArgumentEdits(old: Json | undefined, current: Json | undefined, path: string, prompt: string): Edit[] {
  return pairUp(listOf(old), listOf(current), [nameOf]).flatMap(([before, after]): Edit[] => {
    if (sameJson(before, after)) return [];
    const name = nameOf(after ?? before);
    const argument = `the argument ${quote(name)} of ${prompt}`;
    const edit = { path: childPath(path, name), before, after };
    const [wasRequired, isRequired] = [before, after].map((entry) => own(entry, "required") === true);
    if (after === undefined) return [{ ...edit, summary: `no longer takes ${argument}`, grade: "breaking" }];
    if (isRequired && !wasRequired) return [{ ...edit, summary: `now requires ${argument}`, grade: "breaking" }];
    if (before === undefined) return [{ ...edit, summary: `now takes ${argument}`, topic: "capability" }];
    return [{ ...edit, summary: `${wasRequired && !isRequired ? "no longer requires" : "changes"} ${argument}` }];
  });
}

function findEntryEdits(old: Json | undefined, current: Json | undefined, path: string, entry: string): Edit[] {
  if (current === undefined) return [{ path, summary: `no longer has ${entry}`, grade: "breaking", before: old }];
  if (old === undefined) return [{ path, summary: `now has ${entry}`, topic: "capability", after: current }];
  return [...keysOfBoth(old, current)].flatMap((field): Edit[] => {
    const [before, after] = [own(old, field), own(current, field)];
    if (sameJson(before, after)) return [];
    const edit = { path: childPath(path, field), before, after };
    if (field === "description" || field === "title")
      return [{ ...edit, summary: describeTextChange(field, before, after, entry), topic: "wording" }];
    const ofArguments = field === "arguments" ? findArgumentEdits(before, after, edit.path, entry) : [];
    if (ofArguments.length > 0) return ofArguments;
    const grade = breakingIf(field === "uriTemplate" && addressesOf(old) !== addressesOf(current));
    return [{ ...edit, summary: describeValueChange(`${quote(field)} of ${entry}`, before, after), grade }];
  });
}

const OFFERS = [
  { field: "prompts", kind: "prompt", noun: "prompt", keys: [nameOf] },
  { field: "resourceTemplates", kind: "resource-template", noun: "resource template", keys: [addressesOf, nameOf] },
] as const;

/**
 * Prompts or templates are compared only if both snapshots list them. Their order is ignored, since it affects no
 * prompt cache.
 */
export function findOfferChanges(base: Snapshot, head: Snapshot): Difference[] {
  return OFFERS.flatMap(({ field, kind, noun, keys }) => {
    const [old, current] = [base[field], head[field]];
    if (!old || !current) return [];
    return pairUp(old, current, [...keys]).flatMap(([before, after]) => {
      const target = nameOf(after ?? before);
      const edits = findEntryEdits(before, after, childPath(field, target), `the ${noun} ${quote(target)}`);
      return edits.map((edit): Difference => ({ tool: "", kind, target, ...edit }));
    });
  });
}
