import type { Change, ChangeKind } from "../../model/report.js";
import type { Snapshot } from "../../model/snapshot.js";
import { readTools, type Tool } from "../../model/tool.js";
import { pairByKeys } from "../../shared/pairing.js";
import { breakingIf, type Difference, toChange } from "./difference.js";
import { findOfferChanges } from "./offers.js";
import { findRenames } from "./renames.js";
import { Budget } from "./schema/document.js";
import { LOST_ALL_PARAMETERS } from "./schema/edits.js";
import { findServerChanges } from "./server-changes.js";
import { findToolChanges } from "./tool-changes.js";

const KIND_ORDER: ChangeKind[] = [
  "removed",
  "renamed",
  "added",
  "edited",
  "prompt",
  "resource-template",
  "reordered",
  "key-order",
  "server",
  "metadata",
];

/** Every difference between two snapshots, the most important first. */
export function findChanges(base: Snapshot, head: Snapshot): Change[] {
  const differences = [
    ...findListChanges(readTools(base.tools), readTools(head.tools)),
    ...findOfferChanges(base, head),
    ...findServerChanges(base, head),
  ];
  return differences.sort((a, b) => rank(a) - rank(b)).map(toChange);
}

function rank({ kind, grade, topic, summary }: Difference): number {
  if (summary === LOST_ALL_PARAMETERS) return -Number.MAX_SAFE_INTEGER;
  // Instructions reach the model, as descriptions do.
  const place = KIND_ORDER.indexOf(topic === "instructions" ? "edited" : kind);
  return grade === "breaking" ? place - KIND_ORDER.length : place;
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
    const isGone = !kept.has(textOf(tool));
    const summary = isGone ? "is removed" : "is no longer listed twice";
    return { tool: tool.name, kind: "removed", path: "", grade: breakingIf(isGone), summary, before: tool.raw };
  });
  const budget = new Budget();
  const others = current.flatMap((tool): Difference[] => {
    const former = formerSelf.get(tool);
    if (former) return textOf(former) === textOf(tool) ? [] : findToolChanges(former, tool, budget);
    return [{ tool: tool.name, kind: "added", path: "", summary: "is new", after: tool.raw }];
  });
  const order = old.flatMap((_, at) => positions.get(at) ?? []);
  const reordered = order.some((position, at) => position < (order[at - 1] ?? 0));
  const summary = "lists its tools in another order";
  const reordering: Difference = { tool: "", kind: "reordered", path: "", summary, topic: "order" };
  return [...removals, ...others, ...(reordered ? [reordering] : [])];
}
