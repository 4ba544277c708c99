// What a report says and in which order, for the comment and the terminal alike.
import type { FailOn } from "../analyse/gate.js";
import type { Change, Report, ServerReport } from "../model/report.js";
import { asText, type Json } from "../shared/json.js";
import { joinWithAnd, plural, quote } from "../shared/text/quote.js";
import { describeCache } from "./cache-text.js";
import { BRIEF, changeEntries, FOLDED, FULL } from "./change-entries.js";
import { acrossServers, type Entry, type Group } from "./entry.js";
import { type Figure, figures } from "./figures.js";
import { findingEntries, oldEntries, resolvedEntries, type Tier } from "./finding-entries.js";
import { headline } from "./headline.js";
import { remarksOn } from "./remarks.js";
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
  /** All that the change cleared, including what only went away with removed tools or text. */
  resolved: Entry[];
  cache: Entry[];
  /** Findings that the base had too. */
  old: Entry[];
  /** Notes on how the lists were captured. */
  smallPrint: string[];
}

/** Added tools and the instructions have their own place in the comment, so here they get no diff. */
function foldedChanges(changes: Change[]): Entry[] {
  const withoutValues = (change: Change): Change =>
    change.kind === "added" || change.topic === "instructions"
      ? { ...change, before: undefined, after: undefined }
      : change;
  // A long list is cut at its end, and tightened changes may be spelt out nowhere else.
  const rank = ({ breaking, tightened }: Change): number => (breaking ? 0 : tightened ? 1 : 2);
  return changeEntries(
    changes.map(withoutValues).sort((a, b) => rank(a) - rank(b)),
    FOLDED,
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
export function outline(report: Report, full: boolean, failOn: readonly FailOn[] = []): Outline {
  const { servers } = report;
  const all = (entriesOf: (server: ServerReport) => Entry[]): Entry[] => acrossServers(servers, entriesOf);
  const findings = (...tiers: Tier[]): Entry[] =>
    tiers.flatMap((tier) => all((server) => findingEntries(server, "new", tier)));
  const [errors, warnings] = [findings("refusal", "unstable", "error"), findings("warning")];
  const breaking = all(({ changes }) =>
    changeEntries(
      changes.filter((change) => change.breaking && !change.accepted),
      BRIEF,
    ),
  );
  const added = addedTable(servers);
  const hasOtherNews = added !== undefined || errors.length + breaking.length + warnings.length > 0;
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
    remarks: remarksOn(servers, hasOtherNews, failOn),
    notes: findings("note"),
    changes: all(({ changes }) => (full ? changeEntries(changes, FULL) : foldedChanges(changes))),
    resolved: all(resolvedEntries),
    cache: all((server) => (isRewritten(server) ? [{ text: describeCache(server) }] : [])),
    old: all(oldEntries),
    smallPrint: [
      ...describeCommits(report),
      ...[...all(smallPrintOf), ...(full ? all(describeIdentity) : [])].map(({ text }) => text),
    ],
  };
}
