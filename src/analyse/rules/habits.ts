import type { Tool } from "../../model/tool.js";
import { type ActiveRule, type Hit, toolHits } from "./faults.js";
import type { Rule, Settings } from "./rule.js";

/**
 * Turns an added tool's warning into a note if it is about style and most of the base's tools have the same fault:
 * the author only followed the server's habit. A level that the user set is kept.
 */
export function habitSoftener(baseTools: Tool[], rules: ActiveRule[], settings: Settings): (hit: Hit) => Hit {
  const habits = new Map<Rule, boolean>();
  const isHabit = (active: ActiveRule): boolean => {
    const hasFault = (tool: Tool): boolean =>
      toolHits(tool, [active], settings).some(({ level }) => level === "warning");
    return baseTools.filter(hasFault).length > Math.max(1, baseTools.length / 2);
  };
  return (hit) => {
    const active =
      hit.rule.isStyle && hit.level === "warning" && !hit.fault.refusal && rules.find(({ rule }) => rule === hit.rule);
    if (!active || active.level) return hit;
    if (!habits.has(hit.rule)) habits.set(hit.rule, isHabit(active));
    return habits.get(hit.rule) ? { ...hit, level: "note" } : hit;
  };
}
