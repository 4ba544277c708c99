import { LEVELS } from "../../model/names.js";
import type { Finding, Position, Report } from "../../model/report.js";

export interface PlacedFinding {
  finding: Finding;
  /** The first server that has it. */
  server: string;
  /** Where its tools are defined, as far as that is known. */
  places: { tool: string; position: Position }[];
}

/** What this change brought, gravest first. A finding that several servers share in the same place comes once. */
export function newFindings({ servers }: Report): PlacedFinding[] {
  const distinct = new Map<string, PlacedFinding>();
  for (const { name, tools, findings, changes } of servers) {
    const positions = new Map(tools.map((tool) => [tool.name, tool.position]));
    const changed = new Set(changes.map(({ tool }) => tool));
    for (const finding of findings.filter((candidate) => candidate.new)) {
      const places = finding.tools
        .flatMap((tool) => {
          const position = positions.get(tool);
          return position ? [{ tool, position }] : [];
        })
        // Of two tools that collide, the one that this change touched is the one to point at.
        .sort((a, b) => Number(changed.has(b.tool)) - Number(changed.has(a.tool)));
      const key = JSON.stringify([finding.rule, finding.message, finding.tools, places]);
      if (!distinct.has(key)) distinct.set(key, { finding, server: name, places });
    }
  }
  return [...distinct.values()].sort((a, b) => LEVELS.indexOf(a.finding.level) - LEVELS.indexOf(b.finding.level));
}
