import type { Change, ChangeKind } from "../../model/report.js";
import type { Snapshot } from "../../model/snapshot.js";
import { readTools, type Tool } from "../../model/tool.js";
import { childPath, isObject, type Json, own, sameJson } from "../../shared/json.js";
import { pairByKeys } from "../../shared/pairing.js";
import { quote } from "../../shared/text/quote.js";
import type { Difference } from "./difference.js";
import { findRenames } from "./renames.js";
import { Budget } from "./schema/document.js";
import { LOST_ALL_PARAMETERS } from "./schema/edits.js";
import { describeTextChange, describeValueChange } from "./schema/wording.js";
import { findToolChanges, keysOfBoth } from "./tool-changes.js";

const KIND_ORDER: ChangeKind[] = [
  "removed",
  "renamed",
  "added",
  "edited",
  "reordered",
  "key-order",
  "server",
  "metadata",
];

/** Every difference between two snapshots, the most important first. */
export function findChanges(base: Snapshot, head: Snapshot): Change[] {
  const changes = [...findListChanges(readTools(base.tools), readTools(head.tools)), ...findServerChanges(base, head)];
  return changes.sort((a, b) => rank(a) - rank(b)).map((change) => ({ ...change, tightened: false, accepted: false }));
}

function rank({ kind, path, breaking, summary }: Difference): number {
  if (summary === LOST_ALL_PARAMETERS) return -Number.MAX_SAFE_INTEGER;
  // Instructions reach the model, as descriptions do.
  const place = KIND_ORDER.indexOf(kind === "server" && path === "instructions" ? "edited" : kind);
  return breaking ? place - KIND_ORDER.length : place;
}

function findListChanges(old: Tool[], current: Tool[]): Difference[] {
  const texts = new Map([...old, ...current].map((tool) => [tool, JSON.stringify(tool.raw)]));
  const textOf = (tool: Tool): string => texts.get(tool) as string;
  // Whole definitions are paired before names, so that namesakes which swap places are not edits.
  const positions = pairByKeys(old, current, [textOf, ({ name }) => name]);
  const formerSelf = new Map([...positions].map(([from, to]) => [current[to] as Tool, old[from] as Tool]));
  const unmatched = old.filter((_, at) => !positions.has(at));
  const renames = findRenames(
    unmatched,
    current.filter((tool) => !formerSelf.has(tool)),
  );
  for (const [from, to] of renames) formerSelf.set(to, from);

  const removed = unmatched.filter((tool) => !renames.has(tool));
  const kept = new Set(current.map(textOf));
  const removals = removed.map((tool): Difference => {
    const { name, raw } = tool;
    const breaking = !kept.has(textOf(tool));
    return {
      tool: name,
      kind: "removed",
      path: "",
      breaking,
      summary: breaking ? "removed" : "duplicate removed",
      before: raw,
    };
  });
  const budget = new Budget();
  const others = current.flatMap((tool): Difference[] => {
    const former = formerSelf.get(tool);
    if (former) return textOf(former) === textOf(tool) ? [] : findToolChanges(former, tool, budget);
    return [{ tool: tool.name, kind: "added", path: "", breaking: false, summary: "added", after: tool.raw }];
  });
  const order = old.flatMap((_, at) => positions.get(at) ?? []);
  const reordered = order.some((position, at) => position < (order[at - 1] ?? 0));
  const reordering: Difference = { tool: "", kind: "reordered", path: "", breaking: false, summary: "tools reordered" };
  return [...removals, ...others, ...(reordered ? [reordering] : [])];
}

const SERVER_FIELDS = ["instructions", "protocolVersion", "serverInfo", "ttlMs", "cacheScope", "resultType"] as const;

function findServerChanges(base: Snapshot, head: Snapshot): Difference[] {
  return SERVER_FIELDS.flatMap((field): Difference[] => {
    const isUnknown = (side: Snapshot): boolean => side.protocolVersion === null && (side[field] ?? null) === null;
    const [before, after] = [base[field], head[field]];
    if (isUnknown(base) || isUnknown(head) || JSON.stringify(before) === JSON.stringify(after)) return [];
    if (sameJson(before, after))
      return [
        { tool: "", kind: "key-order", path: field, breaking: false, summary: `keys reordered in ${quote(field)}` },
      ];
    if (field === "instructions")
      return [serverChange(field, describeTextChange("server instructions", before, after), before, after)];
    if (field !== "serverInfo" || !isObject(before) || !isObject(after))
      return [serverChange(field, describeValueChange(quote(field), before, after), before, after)];
    return [...keysOfBoth(before, after)].flatMap((key) => {
      const [was, now] = [own(before, key), own(after, key)];
      const summary = describeValueChange(`server ${quote(key)}`, was, now);
      return sameJson(was, now) ? [] : [serverChange(childPath(field, key), summary, was, now)];
    });
  });
}

function serverChange(path: string, summary: string, before: Json | undefined, after: Json | undefined): Difference {
  return {
    tool: "",
    kind: "server",
    path,
    breaking: false,
    summary,
    before: before ?? undefined,
    after: after ?? undefined,
  };
}
