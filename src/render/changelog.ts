import type { Change, Report } from "../model/report.js";
import { ToolsurfaceError } from "../shared/errors.js";
import { inlineMarkdown } from "../shared/text/markdown.js";
import { quote } from "../shared/text/quote.js";
import { changeEntries } from "./change-entries.js";
import { isDestructive, isTrivial, offerVerb } from "./deeds.js";
import { acrossServers, type Entry } from "./entry.js";
import { purposeOf } from "./tables.js";

const SECTIONS = ["Breaking", "Added", "Changed", "Removed"] as const;
type Section = (typeof SECTIONS)[number];

/** A breaking removal is listed under both Breaking and Removed, so that a reader of either section misses nothing. */
function sectionsOf(change: Change): Section[] {
  const { kind, topic, breaking, tightened } = change;
  if (isTrivial(change) || topic === "order" || change.path.endsWith(".$schema")) return [];
  if (breaking) return kind === "removed" || offerVerb(change) === "removes" ? ["Breaking", "Removed"] : ["Breaking"];
  return kind === "added" || (topic === "capability" && !tightened) ? ["Added"] : ["Changed"];
}

function toolEntry(change: Change): Entry {
  const purpose = purposeOf(change.after ?? change.before);
  return { text: `${quote(change.tool)}${isDestructive(change) ? " (destructive)" : ""}${purpose && `: ${purpose}`}` };
}

/** Release notes only say that a tool was reworded, and leave out which description changed. */
function asRewording(change: Change): Change {
  return { ...change, summary: "has new wording", target: undefined };
}

function entriesOf(changes: Change[], section: Section): Entry[] {
  const isWholeTool = ({ kind }: Change): boolean =>
    section !== "Breaking" && section !== "Changed" && (kind === "added" || kind === "removed");
  const isRewording = ({ topic, tool }: Change): boolean => topic === "wording" && tool !== "";
  const edits = [
    ...changes.filter((change) => !isWholeTool(change) && !isRewording(change)),
    ...changes.filter(isRewording).map(asRewording),
  ];
  // Callers need every name that breaks. Elsewhere a long list is only counted.
  const mostNames = section === "Changed" ? 10 : Infinity;
  return [...changes.filter(isWholeTool).map(toolEntry), ...changeEntries(edits, { mostNames, mostDiffs: 0 })];
}

/** Release notes in Markdown. Throws if a server has no base, since "no changes" would be false. */
export function renderChangelog({ servers }: Report): string {
  const unknown = servers.find(({ baseCounts }) => baseCounts === null);
  if (unknown)
    throw new ToolsurfaceError(
      `There is no changelog, because no base was compared. ${unknown.notes.at(-1) ?? ""}`.trim(),
    );
  const sections = SECTIONS.flatMap((section) => {
    const entries = acrossServers(servers, ({ changes }) =>
      entriesOf(
        changes.filter((change) => sectionsOf(change).includes(section)),
        section,
      ),
    );
    return entries.length > 0
      ? [`### ${section}\n\n${entries.map(({ text }) => `- ${inlineMarkdown(text)}`).join("\n")}`]
      : [];
  });
  return `${sections.join("\n\n") || "No changes that callers would notice."}\n`;
}
