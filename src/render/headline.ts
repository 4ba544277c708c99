import { groupCollisions } from "../analyse/collisions/group.js";
import type { Level } from "../model/names.js";
import type { Change, Collision, Finding, Report, ServerReport } from "../model/report.js";
import { plural } from "../shared/text/quote.js";

/** Without a comparison there is no old debt to fold away, so everything is shown as it stands. */
export function isShown(server: ServerReport, item: { new: boolean }): boolean {
  return item.new || server.comparison === "not-compared";
}

export function isUnstable({ rule }: Finding): boolean {
  return rule === "unstable-list";
}

/** Collisions are shown from the report's own list, which says more than their finding. */
export function isCollision({ rule }: Finding): boolean {
  return rule === "collision";
}

/** The pairs to show, each with its finding's level: none if the rule is off, and none that it was told to skip. */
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

/** Every release changes it, and no client's prompt holds it. */
function isOnlyAVersion({ kind, path }: Change): boolean {
  return kind === "server" && path === "serverInfo.version";
}

/** Whether the report is worth a comment. */
export function hasNews({ servers }: Report): boolean {
  return servers.some(
    (server) =>
      server.comparison !== "compared" ||
      !server.changes.every(isOnlyAVersion) ||
      server.findings.some((finding) => finding.new),
  );
}

export function headline({ servers }: Report): string {
  const all = <T>(pick: (server: ServerReport) => T[]): T[] => servers.flatMap(pick);
  const having = (comparison: ServerReport["comparison"]): number =>
    servers.filter((server) => server.comparison === comparison).length;
  const isCompared = servers.some((server) => server.baseCounts !== null);
  const age = isCompared ? "new " : "";
  const shown = all((server) => server.findings.filter((finding) => isShown(server, finding)));
  const distinct = (findings: Finding[]): number =>
    new Set(findings.map(({ rule, message }) => `${rule} ${message}`)).size;
  const others = shown.filter((finding) => !isUnstable(finding) && !isCollision(finding));
  const collisions = all((server) =>
    groupCollisions(reportedCollisions(server).filter((pair) => isShown(server, pair) && pair.level !== "note")),
  );
  const changes = all((server) => server.changes);
  const count = (number: number, noun: string, verb = ""): string[] =>
    number > 0 ? [plural(number, noun) + verb] : [];

  const parts = [
    ...(having("not-compared") === servers.length
      ? ["not compared"]
      : count(having("not-compared"), "server", " not compared")),
    ...(shown.some(isUnstable) ? ["unstable list"] : []),
    ...(isCompared
      ? []
      : [
          plural(
            servers.reduce((sum, { counts }) => sum + counts.tools, 0),
            "tool",
          ),
        ]),
    ...count(having("added"), "server", " added"),
    ...count(having("removed"), "server", " removed"),
    ...count(distinct(others.filter(({ level }) => level === "error")), `${age}error`),
    ...count(
      new Set(changes.filter((change) => change.breaking).map((change) => change.summary)).size,
      "breaking change",
    ),
    ...count(new Set(collisions.map((group) => JSON.stringify(group))).size, `${age}collision`),
    ...count(distinct(others.filter(({ level }) => level === "warning")), `${age}warning`),
  ];
  if (servers.some(({ cache }) => cache.verdict === "invalidated")) parts.push("prompt cache invalidated");
  else if (changes.length > 0) parts.push("metadata changed", "prompt cache kept");
  else if (parts.length === 0) parts.push("no change");
  return `Tool surface: ${parts.join(", ")}`;
}
