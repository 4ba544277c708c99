// What is worth a glance in a change, though it needs no decision.
import { type FailOn, stops } from "../analyse/gate.js";
import type { Change, ServerReport } from "../model/report.js";
import { formatNumber, plural } from "../shared/text/quote.js";
import { BRIEF, changeEntries, FOLDED } from "./change-entries.js";
import { isTrivial, marksDestructive } from "./deeds.js";
import { acrossServers, type Entry, type Group, groupBy } from "./entry.js";
import { resolvedEntries } from "./finding-entries.js";
import { isCacheSurprise } from "./headline.js";
import { mendedIn } from "./mended.js";
import { wordsOf } from "./value-diff.js";

/** If a change has nothing else to show and no more edits than this, they are shown unfolded. */
const FEW_EDITS = 3;
const ONLY_ORDER =
  "Only the order changed, but that still invalidates the cache. If this was not intended, the order probably comes from a set or a map, which should be sorted.";

function isGraded({ breaking, tightened }: Change): boolean {
  return breaking || tightened;
}

/** A new parameter, type or value, or a parameter that became optional. */
function allowsMore({ topic, summary }: Change): boolean {
  return topic === "capability" || summary.startsWith("no longer requires ");
}

/** Tightened constraints rarely matter, so they are unfolded only when they fail the run. */
function tightenedEntries({ changes }: ServerReport, failOn: readonly FailOn[]): Entry[] {
  return changeEntries(
    changes.filter((change) => change.tightened && !change.accepted && stops(failOn, change)),
    BRIEF,
  );
}

/** Edits to the words of an existing text, each with its diff. */
function rewordedEntries({ changes }: ServerReport): Entry[] {
  const changesWords = ({ topic, before, after }: Change): boolean =>
    topic === "wording" && Boolean(before) && wordsOf(before).join() !== wordsOf(after).join();
  return changeEntries(changes.filter(changesWords), FOLDED);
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

function acceptedEntries({ changes }: ServerReport): Entry[] {
  const accepted = changes.filter((change) => change.accepted && isGraded(change));
  return groupBy(accepted, ({ acceptedReason }) => acceptedReason).flatMap((group) =>
    changeEntries(group, BRIEF).map(({ text }, at, all) => ({
      text: `${text} ${all.length === 1 || at === 0 ? (group[0].acceptedReason ?? "") : ""}`.trim(),
    })),
  );
}

/** No group is empty. */
export function remarksOn(servers: ServerReport[], hasOtherNews: boolean, failOn: readonly FailOn[]): Group[] {
  const all = (entriesOf: (server: ServerReport) => Entry[]): Entry[] => acrossServers(servers, entriesOf);
  const briefly = (isWanted: (change: Change) => boolean): Entry[] =>
    all(({ changes }) =>
      changeEntries(
        changes.filter((change) => !isGraded(change) && isWanted(change)),
        BRIEF,
      ),
    );
  const otherHints = briefly((change) => change.topic === "safety" && !marksDestructive(change));
  const groups: Group[] = [
    { label: "Tightened", entries: all((server) => tightenedEntries(server, failOn)) },
    { label: "Safety", entries: [...briefly(marksDestructive), ...otherHints] },
    { label: "Defaults", entries: briefly(({ topic }) => topic === "default") },
    { label: "Changed", entries: briefly(allowsMore) },
    { label: "Instructions", entries: all(instructionEntries) },
    { label: "Accepted", entries: all(acceptedEntries) },
    { label: "Resolved", entries: all((server) => resolvedEntries(mendedIn(server))) },
  ].filter(({ entries }) => entries.length > 0);

  if (!hasOtherNews && groups.length === 0) {
    const isReworded = servers.some(({ changes }) => changes.some(({ topic }) => topic === "wording"));
    const entries = isReworded ? all(rewordedEntries) : briefly((change) => !isTrivial(change));
    if (entries.length > 0 && entries.length <= FEW_EDITS)
      groups.push({ label: isReworded ? "Reworded" : "Changed", entries });
  }
  if (servers.some((server) => isCacheSurprise(server) && server.cache.stable !== false))
    groups.push({ label: "Prompt cache", entries: [{ text: ONLY_ORDER }] });
  return groups;
}
