// What a report says and in which order, for the comment and the terminal alike.
import type { Change, Report, ServerReport } from "../model/report.js";
import { asText, type Json } from "../shared/json.js";
import { formatNumber, joinWithAnd, plural, quote } from "../shared/text/quote.js";
import { describeCache } from "./cache-text.js";
import { changeEntries, type Detail } from "./change-entries.js";
import { marksDestructive } from "./deeds.js";
import { acrossServers, type Entry, type Group, groupBy } from "./entry.js";
import { type Figure, figures } from "./figures.js";
import { findingEntries, oldEntries, resolvedEntries, type Tier } from "./finding-entries.js";
import { headline, isCacheSurprise } from "./headline.js";
import { addedTable, type Table } from "./tables.js";

export interface Outline {
  headline: string;
  figures: Figure[];
  /** Why the report is incomplete. */
  alerts: Entry[];
  /** New findings that outrank a breaking change. */
  errors: Entry[];
  breaking: Group;
  /** New collisions and warnings. */
  warnings: Entry[];
  added: Table | undefined;
  /** What is worth a glance, though it needs no decision. No group is empty. */
  remarks: Group[];
  /** New findings of the lowest level. */
  notes: Entry[];
  changes: Entry[];
  cache: Entry[];
  /** Findings that the base had too. */
  old: Entry[];
  /** How the lists were taken. */
  smallPrint: string[];
}

const BRIEF: Detail = { mostNames: 5, mostDiffs: 0 };
const FOLDED: Detail = { mostNames: 8, mostDiffs: 8 };
const FULL: Detail = { mostNames: Infinity, mostDiffs: Infinity };

/** If a change has nothing else to show and no more edits than this, they are shown unfolded. */
const FEW_EDITS = 3;
const ONLY_ORDER =
  "Only an order changed, yet that invalidates the cache. If nobody meant to change it, it probably comes from a set or a map, and should be sorted.";

function isGraded({ breaking, tightened }: Change): boolean {
  return breaking || tightened;
}

/** An edit that clears a finding, such as adding `items`, is credited and not held against the change. */
function clearsFinding({ resolvedFindings }: ServerReport): (change: Change) => boolean {
  const sites = new Set(
    resolvedFindings.flatMap((finding) => finding.sites.map(({ tool, path }) => `${tool}\0${path}`)),
  );
  return ({ tool, path }) => {
    const holder = path.replace(/\.(?:items|format|enum|additionalProperties)$/, "");
    return (holder !== path || path !== "inputSchema") && sites.has(`${tool}\0${holder}`);
  };
}

function instructionEntries({ changes, counts, baseCounts }: ServerReport): Entry[] {
  const [was, now] = [baseCounts?.instructionTokens ?? 0, counts.instructionTokens];
  return changes
    .filter(({ topic }) => topic === "instructions")
    .map((change) => {
      const size = `about ${plural(now || was, "token")}${was && now && was !== now ? `, from ${formatNumber(was)}` : ""}`;
      return { text: `The server ${change.summary} (${size}).`, change };
    });
}

/** Added tools and the instructions have their own place in the comment, so here they get no diff. */
function foldedChanges(changes: Change[]): Entry[] {
  const withoutValues = (change: Change): Change =>
    change.kind === "added" || change.topic === "instructions"
      ? { ...change, before: undefined, after: undefined }
      : change;
  return changeEntries(changes.map(withoutValues), FOLDED);
}

function acceptedEntries({ changes }: ServerReport): Entry[] {
  const accepted = changes.filter((change) => change.accepted && isGraded(change));
  return groupBy(accepted, ({ acceptedReason }) => acceptedReason).flatMap((group) =>
    changeEntries(group, BRIEF).map(({ text }, at, all) => ({
      text: `${text} ${all.length === 1 || at === 0 ? (group[0].acceptedReason ?? "") : ""}`.trim(),
    })),
  );
}

function alertsOf({ comparison, notes, judge }: ServerReport): Entry[] {
  return [
    ...(comparison === "not-compared" ? [{ title: "Not compared.", text: notes.at(-1) ?? "" }] : []),
    ...(judge?.failure ? [{ title: "Not judged.", text: judge.failure }] : []),
  ];
}

function smallPrintOf({ comparison, notes, judge }: ServerReport): Entry[] {
  const judged =
    judge && judge.tokens > 0
      ? [`Collisions were judged by ${quote(judge.model)}, for about ${plural(judge.tokens, "token")}.`]
      : [];
  return [...judged, ...(comparison === "not-compared" ? notes.slice(0, -1) : notes)].map((text) => ({ text }));
}

function describeCommits({ commits }: Report): string[] {
  const [base, head, own] = [commits.base, commits.head, commits.merged].map(
    (commit) => commit && quote(commit.slice(0, 7)),
  );
  const sides = [
    ...(head ? [`head ${head}${own ? ` (the test merge of ${own})` : ""}`] : []),
    ...(base ? [`base ${base}`] : []),
  ];
  return sides.length > 0 ? [`Commits: ${joinWithAnd(sides)}.`] : [];
}

function describeIdentity({ protocolVersion, ttlMs, cacheScope, hash }: ServerReport): Entry[] {
  const hint = (name: string, value: Json): string[] => (value === null ? [] : [`${name} ${quote(asText(value), 20)}`]);
  const parts = [
    `Hash ${quote(hash.slice(0, 19))}`,
    ...hint("protocol", protocolVersion),
    ...hint("ttlMs", ttlMs),
    ...hint("cacheScope", cacheScope),
  ];
  return [{ text: `${parts.join(", ")}.` }];
}

/** `full` spells out every change, where the comment would sum up many in one sentence. */
export function outline(report: Report, full: boolean): Outline {
  const { servers } = report;
  const all = (entriesOf: (server: ServerReport) => Entry[]): Entry[] => acrossServers(servers, entriesOf);
  const findings = (...tiers: Tier[]): Entry[] =>
    tiers.flatMap((tier) => all((server) => findingEntries(server, "new", tier)));
  const briefly = (isWanted: (change: Change) => boolean): Entry[] =>
    all(({ changes }) => changeEntries(changes.filter(isWanted), BRIEF));
  const onTopic = (topic: Change["topic"], isWanted = (_: Change): boolean => true): Entry[] =>
    briefly((change) => change.topic === topic && !isGraded(change) && isWanted(change));

  const [errors, warnings] = [findings("refusal", "unstable", "error"), findings("warning")];
  const breaking = briefly((change) => change.breaking && !change.accepted);
  const added = addedTable(servers);
  const tightened = all((server) => {
    const isCredited = clearsFinding(server);
    return changeEntries(
      server.changes.filter((change) => change.tightened && !change.accepted && !isCredited(change)),
      BRIEF,
    );
  });
  const remarks: Group[] = [
    {
      label: "Safety",
      entries: [...onTopic("safety", marksDestructive), ...onTopic("safety", (change) => !marksDestructive(change))],
    },
    { label: "Defaults", entries: onTopic("default") },
    { label: "Changed", entries: onTopic("capability") },
    { label: "Instructions", entries: all(instructionEntries) },
    { label: "Accepted", entries: all(acceptedEntries) },
    { label: "Tightened", entries: tightened },
    { label: "Resolved", entries: all(resolvedEntries) },
  ].filter(({ entries }) => entries.length > 0);
  const isReworded = servers.some(({ changes }) => changes.some(({ topic }) => topic === "wording"));
  if (!added && !isReworded && [errors, breaking, warnings, remarks].every((list) => list.length === 0)) {
    const entries = briefly(({ topic }) => topic !== "version");
    if (entries.length > 0 && entries.length <= FEW_EDITS) remarks.push({ label: "Changed", entries });
  }

  if (servers.some((server) => isCacheSurprise(server) && server.cache.stable !== false))
    remarks.push({ label: "Prompt cache", entries: [{ text: ONLY_ORDER }] });

  const isRewritten = ({ cache, comparison }: ServerReport): boolean =>
    comparison !== "removed" && (cache.verdict === "invalidated" || cache.stable === false);
  return {
    headline: headline(report),
    figures: figures(servers),
    alerts: all(alertsOf),
    errors,
    breaking: { label: "Breaking", entries: breaking },
    warnings,
    added,
    remarks,
    notes: findings("note"),
    changes: all(({ changes }) => (full ? changeEntries(changes, FULL) : foldedChanges(changes))),
    cache: all((server) => (isRewritten(server) ? [{ text: describeCache(server) }] : [])),
    old: all(oldEntries),
    smallPrint: [
      ...describeCommits(report),
      ...[...all(smallPrintOf), ...(full ? all(describeIdentity) : [])].map(({ text }) => text),
    ],
  };
}
