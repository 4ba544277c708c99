import type { ChangeKind } from "../../model/report.js";
import { PROMPT_FIELDS, promptJson, type Tool } from "../../model/tool.js";
import { childPath, isObject, type Json, own, sameJson } from "../../shared/json.js";
import { quote } from "../../shared/text/quote.js";
import type { Difference } from "./difference.js";
import type { Budget } from "./schema/document.js";
import { type Edit, findSchemaEdits } from "./schema/edits.js";
import { describeTextChange, describeValueChange } from "./schema/wording.js";

export function keysOfBoth(before: Json | undefined, after: Json | undefined): Set<string> {
  return new Set([before, after].flatMap((value) => (isObject(value) ? Object.keys(value) : [])));
}

/** The changes between two versions of one tool. They must differ. */
export function findToolChanges(old: Tool, current: Tool, budget: Budget): Difference[] {
  const tool = current.name;
  if (sameJson(old.raw, current.raw)) {
    const inPrompt = promptJson(old) !== promptJson(current);
    const summary = `keys reordered ${inPrompt ? "in the input schema" : "outside the prompt"}`;
    return [{ tool, kind: "key-order", path: inPrompt ? "inputSchema" : "", breaking: false, summary }];
  }
  if (!isObject(old.raw) || !isObject(current.raw)) {
    const summary = "definition replaced";
    return [{ tool, kind: "edited", path: "", breaking: true, summary, before: old.raw, after: current.raw }];
  }
  return [...keysOfBoth(old.raw, current.raw)].flatMap((field): Difference[] => {
    const [before, after] = [own(old.raw, field), own(current.raw, field)];
    if (sameJson(before, after))
      return field === "inputSchema" && JSON.stringify(before) !== JSON.stringify(after)
        ? [{ tool, kind: "key-order", path: field, breaking: false, summary: "keys reordered in the input schema" }]
        : [];
    if (field === "name")
      return [
        {
          tool,
          kind: "renamed",
          path: field,
          breaking: true,
          summary: `renamed from ${quote(old.name)}`,
          before,
          after,
        },
      ];
    const kind: ChangeKind = PROMPT_FIELDS.includes(field) ? "edited" : "metadata";
    return findFieldEdits(field, before, after, budget).map((edit) => ({ tool, kind, ...edit }));
  });
}

function findFieldEdits(field: string, before: Json | undefined, after: Json | undefined, budget: Budget): Edit[] {
  const whole = (summary: string, breaking = false): Edit[] => [
    { path: childPath("", field), breaking, summary, before, after },
  ];
  switch (field) {
    case "description":
    case "title":
      return whole(describeTextChange(field, before, after));
    case "inputSchema":
      return findSchemaEdits(field, isObject(before) ? before : {}, isObject(after) ? after : {}, budget);
    case "outputSchema":
      if (isObject(before) && isObject(after)) return findSchemaEdits(field, before, after, budget);
      return whole(describeTextChange("output schema", before, after), isObject(before));
    case "annotations":
      return isObject(before) && isObject(after ?? {}) && keysOfBoth(before, after).size > 0
        ? findAnnotationEdits(before, after)
        : whole(describeTextChange(field, before, after), own(before, "readOnlyHint") === true);
    case "execution":
      if (own(after, "taskSupport") === "required" && own(before, "taskSupport") !== "required")
        return whole("must now be called as a task", true);
  }
  return whole(describeValueChange(quote(field), before, after));
}

function findAnnotationEdits(old: Json, current: Json | undefined): Edit[] {
  return [...keysOfBoth(old, current)].flatMap((key) => {
    const [before, after] = [own(old, key), own(current, key)];
    if (sameJson(before, after)) return [];
    const breaking = key === "readOnlyHint" && before === true;
    const describe = key === "title" ? describeTextChange : describeValueChange;
    const summary = breaking ? "no longer read-only" : describe(`annotation ${quote(key)}`, before, after);
    return [{ path: childPath("annotations", key), breaking, summary, before, after }];
  });
}
