// Tells a fault that was mended from one that only went away with the tools or the text that a change removed.
import type { Change, Finding, ServerReport } from "../model/report.js";
import { wordsOf } from "./value-diff.js";

export type Resolved = Pick<ServerReport, "resolvedFindings" | "resolvedCollisions">;

function onlyCutsText({ topic, before, after }: Change): boolean {
  if (topic !== "wording" && topic !== "instructions") return false;
  const old = new Set(wordsOf(before));
  return wordsOf(after).every((word) => old.has(word));
}

/** What the change resolved, without the by-products of removing tools or text. */
export function mendedIn({ changes, resolvedFindings, resolvedCollisions }: ServerReport): Resolved {
  const removed = new Set(changes.flatMap(({ kind, tool }) => (kind === "removed" ? tool : [])));
  const edits = new Map(changes.map((change) => [`${change.tool}\0${change.path}`, change]));
  const isByProduct = ({ tool, path }: Finding["sites"][number]): boolean => {
    if (tool === "" && path === "tools") return removed.size > 0;
    const edit = edits.get(`${tool}\0${path}`);
    return edit !== undefined && onlyCutsText(edit);
  };
  return {
    resolvedFindings: resolvedFindings.filter(({ sites }) => !sites.every(isByProduct)),
    resolvedCollisions: resolvedCollisions.filter(({ a, b }) => !removed.has(a) && !removed.has(b)),
  };
}
