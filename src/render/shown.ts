// Which parts of a report are about this change, and which were there before it.
import type { Level } from "../model/names.js";
import type { Change, Collision, Finding, Report, ServerReport } from "../model/report.js";

/** Without a comparison nothing is known to be old, so everything is shown. */
export function isShown(server: ServerReport, item: { new: boolean }): boolean {
  return item.new || server.comparison === "not-compared";
}

/** The tightened changes to count. One that clears a finding, such as adding `items`, is credited as resolved instead. */
export function tightenedIn({ changes, resolvedFindings }: ServerReport): Change[] {
  const sites = new Set(
    resolvedFindings.flatMap((finding) => finding.sites.map(({ tool, path }) => `${tool}\0${path}`)),
  );
  const clearsFinding = ({ tool, path }: Change): boolean => {
    const holder = path.replace(/\.(?:items|format|enum|additionalProperties)$/, "");
    return (holder !== path || path !== "inputSchema") && sites.has(`${tool}\0${holder}`);
  };
  return changes.filter((change) => change.tightened && !change.accepted && !clearsFinding(change));
}

export function isUnstable({ rule }: Finding): boolean {
  return rule === "unstable-list";
}

/** Collisions are shown from the report's own list, which says more than their finding. */
export function isCollision({ rule }: Finding): boolean {
  return rule === "collision";
}

/**
 * The colliding pairs to show, each with its finding's level. Pairs that the config turns off or exempts are left out.
 */
export function reportedCollisions({ collisions, findings }: ServerReport): (Collision & { level: Level })[] {
  // A finding's first tool is the `a` of all its pairs.
  const levels = new Map(
    findings
      .filter(isCollision)
      .flatMap(({ tools, level }) => tools.map((b) => [JSON.stringify([tools[0], b]), level])),
  );
  return collisions.flatMap((pair) => {
    const level = levels.get(JSON.stringify([pair.a, pair.b]));
    return level ? [{ ...pair, level }] : [];
  });
}

/**
 * Whether the report is worth a comment. A new version number alone is not, since every release has one and the model
 * never sees it.
 */
export function hasNews({ servers }: Report): boolean {
  return servers.some(
    (server) =>
      server.comparison !== "compared" ||
      server.changes.some(({ topic }) => topic !== "version") ||
      server.findings.some((finding) => finding.new) ||
      server.resolvedFindings.length > 0,
  );
}
