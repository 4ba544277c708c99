import { groupCollisions } from "../analyse/collisions/group.js";
import type { Level } from "../model/names.js";
import type { Change, Report, ServerReport } from "../model/report.js";
import { joinWithAnd, plural, shorten } from "../shared/text/quote.js";
import { describeDeeds } from "./deeds.js";
import { groupBy } from "./entry.js";
import { isCollision, isShown, isUnstable, reportedCollisions } from "./shown.js";

function count(number: number, noun: string, rest = ""): string[] {
  return number > 0 ? [plural(number, noun) + rest] : [];
}

/** Any edit invalidates the prompt cache, so that is worth pointing out only when nothing but an order changed. */
export function isCacheSurprise({ cache, changes }: ServerReport): boolean {
  const isHarmless = ({ kind, topic }: Change): boolean =>
    topic === "order" || !["added", "removed", "renamed", "edited"].includes(kind);
  return cache.verdict === "invalidated" && changes.every(isHarmless);
}

/** What needs a decision, gravest first. */
function describeVerdicts(servers: ServerReport[]): string[] {
  const all = <T>(pick: (server: ServerReport) => T[]): T[] => servers.flatMap(pick);
  const shown = all((server) => server.findings.filter((finding) => isShown(server, finding)));
  const findingsAt = (level: Level): string[] => {
    const findings = shown.filter((found) => found.level === level && !isUnstable(found) && !isCollision(found));
    const clients = [...new Set(findings.flatMap(({ refusal }) => refusal?.clients ?? []))];
    const refused = clients.length > 0 ? ` (refused by ${shorten(joinWithAnd(clients), 100)})` : "";
    return count(groupBy(findings, ({ rule, tools, message }) => [rule, tools, message]).length, level, refused);
  };
  const collisions = all((server) =>
    groupCollisions(reportedCollisions(server).filter((pair) => isShown(server, pair) && pair.level !== "note")),
  );
  const breaking = all(({ changes }) => changes.filter((change) => change.breaking));
  const resolved = all((server) =>
    server.resolvedFindings.filter((found) => found.level !== "note" && !isCollision(found)),
  );
  return [
    ...(shown.some(isUnstable) ? ["unstable list, which keeps invalidating the prompt cache"] : []),
    ...findingsAt("error"),
    // The same number as in the gate's failure line.
    ...count(breaking.filter(({ accepted }) => !accepted).length, "breaking change"),
    ...count(groupBy(collisions, (group) => group).length, "collision"),
    ...findingsAt("warning"),
    ...(servers.some(({ judge }) => judge?.failure) ? ["collisions not judged"] : []),
    ...(servers.some(isCacheSurprise) && !shown.some(isUnstable) ? ["prompt cache invalidated"] : []),
    ...count(breaking.filter(({ accepted }) => accepted).length, "breaking change", " accepted"),
    ...count(groupBy(resolved, ({ rule }) => rule).length, "fault", " resolved"),
    ...count(all((server) => server.resolvedCollisions).length, "collision", " resolved"),
  ];
}

/** What the change does, then what needs a decision. */
export function headline({ servers }: Report): string {
  const uncompared = servers.filter(({ comparison }) => comparison === "not-compared").length;
  const hasBase = servers.some(({ baseCounts }) => baseCounts !== null);
  const tools = servers.reduce((sum, { counts }) => sum + counts.tools, 0);
  const lead = [
    ...(uncompared === servers.length ? ["not compared"] : count(uncompared, "server", " not compared")),
    ...(hasBase ? describeDeeds(servers) : [plural(tools, "tool")]),
  ];
  const verdicts = describeVerdicts(servers);
  if (lead.length + verdicts.length === 0)
    lead.push(servers.some(({ changes }) => changes.length > 0) ? "no change but the version number" : "no change");
  return `Tool surface: ${[lead, verdicts]
    .map((parts) => parts.join(", "))
    .filter(Boolean)
    .join("; ")}`;
}
