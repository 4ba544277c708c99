// What is worth a glance in a change, though it needs no decision.
import type { Change, ServerReport } from "../model/report.js";
import { formatNumber, plural, quoteList } from "../shared/text/quote.js";
import { BRIEF, changeEntries } from "./change-entries.js";
import { isTrivial, marksDestructive } from "./deeds.js";
import { acrossServers, type Entry, type Group, groupBy, nameTools } from "./entry.js";
import { resolvedEntries } from "./finding-entries.js";
import { isCacheSurprise } from "./headline.js";

/** If a change has nothing else to show and no more edits than this, they are shown unfolded. */
const FEW_EDITS = 3;
const ONLY_ORDER =
  "Only the order changed, but that still invalidates the cache. If this was not intended, the order probably comes from a set or a map, which should be sorted.";

function isGraded({ breaking, tightened }: Change): boolean {
  return breaking || tightened;
}

/** An edit that clears a finding, such as adding `items`, is shown as resolved and not as tightened. */
function clearsFinding({ resolvedFindings }: ServerReport): (change: Change) => boolean {
  const sites = new Set(
    resolvedFindings.flatMap((finding) => finding.sites.map(({ tool, path }) => `${tool}\0${path}`)),
  );
  return ({ tool, path }) => {
    const holder = path.replace(/\.(?:items|format|enum|additionalProperties)$/, "");
    return (holder !== path || path !== "inputSchema") && sites.has(`${tool}\0${holder}`);
  };
}

/** Several tightened constraints are summed up in one sentence, since they rarely matter. */
function tightenedEntries(server: ServerReport): Entry[] {
  const isCredited = clearsFinding(server);
  const changes = server.changes.filter((change) => change.tightened && !change.accepted && !isCredited(change));
  const entries = changeEntries(changes, BRIEF);
  if (entries.length <= 1) return entries;
  const tools = nameTools(
    changes.map(({ tool }) => tool),
    BRIEF.mostNames,
  );
  const targets = [...new Set(changes.flatMap(({ target }) => target ?? []))];
  const where = targets.length > 0 ? `, which affect ${quoteList(targets)}` : "";
  return [
    {
      text: `There are ${plural(changes.length, "stricter constraint")} in ${tools}${where}. They are not counted as breaking.`,
    },
  ];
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
export function remarksOn(servers: ServerReport[], hasOtherNews: boolean): Group[] {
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
    { label: "Safety", entries: [...briefly(marksDestructive), ...otherHints] },
    { label: "Defaults", entries: briefly(({ topic }) => topic === "default") },
    { label: "Changed", entries: briefly(({ topic }) => topic === "capability") },
    { label: "Instructions", entries: all(instructionEntries) },
    { label: "Accepted", entries: all(acceptedEntries) },
    { label: "Tightened", entries: all(tightenedEntries) },
    { label: "Resolved", entries: all(resolvedEntries) },
  ].filter(({ entries }) => entries.length > 0);

  const isReworded = servers.some(({ changes }) => changes.some(({ topic }) => topic === "wording"));
  if (!hasOtherNews && !isReworded && groups.length === 0) {
    const entries = briefly((change) => !isTrivial(change));
    if (entries.length > 0 && entries.length <= FEW_EDITS) groups.push({ label: "Changed", entries });
  }
  if (servers.some((server) => isCacheSurprise(server) && server.cache.stable !== false))
    groups.push({ label: "Prompt cache", entries: [{ text: ONLY_ORDER }] });
  return groups;
}
