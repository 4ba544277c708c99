import type { ChangeKind } from "../../model/report.js";
import { PROMPT_FIELDS, promptJson, type Tool } from "../../model/tool.js";
import { childPath, isObject, type Json, keysOfBoth, own, sameJson } from "../../shared/json.js";
import { quote } from "../../shared/text/quote.js";
import { findAnnotationEdits } from "./annotations.js";
import { breakingIf, type Difference, type Edit } from "./difference.js";
import type { Budget } from "./schema/document.js";
import { findSchemaEdits } from "./schema/edits.js";
import { describeTextChange, describeValueChange } from "./wording.js";

function keyOrderChange(tool: string, inPrompt: boolean): Difference {
  const summary = `lists the keys of ${inPrompt ? "the input schema" : "the definition"} in another order`;
  return { tool, kind: "key-order", path: inPrompt ? "inputSchema" : "", summary, topic: "order" };
}

/** The changes between two versions of one tool. They must differ. */
export function findToolChanges(old: Tool, current: Tool, budget: Budget): Difference[] {
  const tool = current.name;
  if (sameJson(old.raw, current.raw)) return [keyOrderChange(tool, promptJson(old) !== promptJson(current))];
  if (!isObject(old.raw) || !isObject(current.raw)) {
    const summary = "has a different definition";
    return [{ tool, kind: "edited", path: "", grade: "breaking", summary, before: old.raw, after: current.raw }];
  }
  return [...keysOfBoth(old.raw, current.raw)].flatMap((field): Difference[] => {
    const [before, after] = [own(old.raw, field), own(current.raw, field)];
    if (sameJson(before, after))
      return field === "inputSchema" && JSON.stringify(before) !== JSON.stringify(after)
        ? [keyOrderChange(tool, true)]
        : [];
    if (field === "name") {
      const summary = `is the new name of ${quote(old.name)}`;
      return [{ tool, kind: "renamed", path: field, grade: "breaking", summary, before, after }];
    }
    const kind: ChangeKind = PROMPT_FIELDS.includes(field) ? "edited" : "metadata";
    return findFieldEdits(field, before, after, budget).map((edit) => ({ tool, kind, ...edit }));
  });
}

function findFieldEdits(field: string, before: Json | undefined, after: Json | undefined, budget: Budget): Edit[] {
  const whole = (summary: string, more?: Pick<Edit, "grade" | "topic">): Edit[] => [
    { path: childPath("", field), summary, ...more, before, after },
  ];
  switch (field) {
    case "description":
    case "title":
      return whole(describeTextChange(field, before, after), { topic: "wording" });
    case "inputSchema":
      return findSchemaEdits(field, isObject(before) ? before : {}, isObject(after) ? after : {}, budget);
    case "outputSchema":
      if (isObject(before) && isObject(after)) return findSchemaEdits(field, before, after, budget);
      return whole(describeTextChange("output schema", before, after), { grade: breakingIf(isObject(before)) });
    case "annotations":
      return findAnnotationEdits(before, after);
    case "execution":
      if (own(after, "taskSupport") === "required" && own(before, "taskSupport") !== "required")
        return whole("now requires callers to run it as a task", { grade: "breaking" });
  }
  return whole(describeValueChange(quote(field), before, after));
}
