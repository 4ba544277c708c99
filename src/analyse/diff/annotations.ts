import { childPath, type Json, keysOfBoth, own, sameJson } from "../../shared/json.js";
import { quote } from "../../shared/text/quote.js";
import { breakingIf, type Edit } from "./difference.js";
import { describeTextChange, describeValueChange } from "./wording.js";

/** The hints by which clients decide when to ask the user. `absent` is what the specification assumes. */
const SAFETY_HINTS = new Map([
  ["readOnlyHint", { absent: false, ifTrue: "read-only", ifFalse: "not read-only" }],
  ["destructiveHint", { absent: true, ifTrue: "destructive", ifFalse: "not destructive" }],
  ["idempotentHint", { absent: false, ifTrue: "safe to repeat", ifFalse: "not safe to repeat" }],
  ["openWorldHint", { absent: true, ifTrue: "reaching outside systems", ifFalse: "not reaching outside systems" }],
]);

/** Undefined if the edit only writes out what clients already assumed. */
function describeSafetyChange(key: string, before: Json | undefined, after: Json | undefined): string | undefined {
  const hint = SAFETY_HINTS.get(key);
  if (!hint) return undefined;
  const [was, now] = [before, after].map((value) => (typeof value === "boolean" ? value : hint.absent));
  // Many clients warn only when `destructiveHint` is written out, whatever the specification assumes.
  const isWarning = key === "destructiveHint" && (before === true || after === true);
  if (was === now && !isWarning) return undefined;
  if (typeof after === "boolean" && (after || before !== true))
    return `is now marked as ${after ? hint.ifTrue : hint.ifFalse} (${quote(`${key}: ${after}`)})`;
  const setting = after === false ? quote(`${key}: false`) : `${quote(key)} is gone`;
  return `is no longer marked as ${was ? hint.ifTrue : hint.ifFalse} (${setting})`;
}

/** The two values must differ. */
export function findAnnotationEdits(old: Json | undefined, current: Json | undefined): Edit[] {
  const edits = [...keysOfBoth(old, current)].flatMap((key): Edit[] => {
    const [before, after] = [own(old, key), own(current, key)];
    if (sameJson(before, after)) return [];
    const edit = { path: childPath("annotations", key), before, after };
    if (key === "title") return [{ ...edit, summary: describeTextChange("title", before, after), topic: "wording" }];
    const staysReadOnly = [old, current].every((annotations) => own(annotations, "readOnlyHint") === true);
    const isMoot = staysReadOnly && key !== "openWorldHint" && !(key === "destructiveHint" && after === true);
    const summary = isMoot ? undefined : describeSafetyChange(key, before, after);
    if (!summary) return [{ ...edit, summary: describeValueChange(`the annotation ${quote(key)}`, before, after) }];
    // A client in a read-only mode no longer offers the tool.
    return [{ ...edit, summary, topic: "safety", grade: breakingIf(key === "readOnlyHint" && before === true) }];
  });
  const summary = describeValueChange("`annotations`", old, current);
  return edits.length > 0 ? edits : [{ path: "annotations", summary, before: old, after: current }];
}
