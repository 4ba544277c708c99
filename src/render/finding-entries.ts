import { groupCollisions } from "../analyse/collisions/group.js";
import { LEVELS, type Level } from "../model/names.js";
import type { Collision, Finding, ServerReport } from "../model/report.js";
import { plural, quote, quoteList, shorten } from "../shared/text/quote.js";
import { type Entry, nameTools } from "./entry.js";
import type { Resolved } from "./mended.js";
import { isCollision, isShown, isUnstable, reportedCollisions } from "./shown.js";

const LONGEST_TEXT = 700;
const MOST_NAMES = 4;
const MOST_RESOLVED_GROUPS = 2;

/** Gravest first. A client that refuses the list loses every tool, so refusals come before all else. */
const TIERS = ["refusal", "unstable", ...LEVELS] as const;
export type Tier = (typeof TIERS)[number];

function tierOf(finding: Finding): Tier {
  if (finding.level === "note") return "note";
  return finding.refusal ? "refusal" : isUnstable(finding) ? "unstable" : finding.level;
}

/** The findings and collisions of one tier: either those that this change brought, or those that were already there. */
export function findingEntries(server: ServerReport, age: "new" | "old", tier: Tier): Entry[] {
  const hasAge = (item: { new: boolean }): boolean => isShown(server, item) === (age === "new");
  const positions = new Map(server.tools.map(({ name, position }) => [name, position]));
  const positionsOf = (tools: string[]) => tools.slice(0, MOST_NAMES).flatMap((tool) => positions.get(tool) ?? []);
  const pairs = reportedCollisions(server).filter((pair) => hasAge(pair) && pair.level === tier);
  const collisions = groupCollisions(pairs).map(
    ({ tool, others, reason, remedy }): Entry => ({
      title: `${quote(tool)} collides with ${quoteList(others)}.`,
      text: shorten(`${reason} ${remedy}`, LONGEST_TEXT),
      level: tier as Level,
      rule: "collision",
      positions: positionsOf([tool, ...others]),
    }),
  );
  const findings = server.findings
    .filter((finding) => hasAge(finding) && tierOf(finding) === tier && !isCollision(finding))
    .map(
      ({ rule, level, tools, message }): Entry => ({
        tools: nameTools(tools, MOST_NAMES),
        text: shorten(message, LONGEST_TEXT),
        level,
        rule,
        positions: positionsOf(tools),
      }),
    );
  return [...collisions, ...findings];
}

export function oldEntries(server: ServerReport): Entry[] {
  return TIERS.flatMap((tier) => findingEntries(server, "old", tier));
}

function resolvedPairEntries(pairs: Collision[]): Entry[] {
  const groups = groupCollisions(pairs);
  if (groups.length <= MOST_RESOLVED_GROUPS)
    return groups.map(({ tool, others }) => ({ text: `${quote(tool)} no longer collides with ${quoteList(others)}.` }));
  return [
    {
      text: `${plural(pairs.length, "colliding pair")} are gone. They involved ${quoteList(
        groups.map(({ tool }) => tool),
        MOST_NAMES,
      )}.`,
    },
  ];
}

export function resolvedEntries({ resolvedFindings, resolvedCollisions }: Resolved): Entry[] {
  return [
    ...resolvedPairEntries(resolvedCollisions),
    ...resolvedFindings
      .filter((finding) => !isCollision(finding))
      .map(({ rule, tools, resolution }) => ({
        tools: nameTools(tools, MOST_NAMES),
        text: shorten(resolution ?? `The ${quote(rule)} finding is gone.`, LONGEST_TEXT),
        rule,
      })),
  ];
}
