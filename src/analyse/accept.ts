import type { AcceptedChange } from "../model/config/config.js";
import type { Change, Report } from "../model/report.js";
import { pathKeys } from "../shared/json.js";
import { globMatcher } from "../shared/text/glob.js";
import { quote, quoteList } from "../shared/text/quote.js";

export function changesOf({ servers }: Report): Change[] {
  return servers.flatMap(({ changes }) => changes);
}

/** `reason` is a whole sentence. A change that is accepted already keeps its first reason. */
export function accept(changes: Change[], reason: string): void {
  for (const change of changes) if (!change.accepted) Object.assign(change, { accepted: true, acceptedReason: reason });
}

/** The changes that an `acceptChanges` entry names. A renamed tool goes by either of its names. */
export function changesNamedBy({ tool, path = "" }: AcceptedChange, changes: Change[]): Change[] {
  const isTool = globMatcher(tool);
  const renames = changes.filter(
    ({ kind, before }) => kind === "renamed" && typeof before === "string" && isTool(before),
  );
  const newNames = new Set(renames.map((rename) => rename.tool));
  const prefix = pathKeys(path);
  return changes.filter((change) => {
    const keys = pathKeys(change.path);
    return (isTool(change.tool) || newNames.has(change.tool)) && prefix.every((key, at) => key === keys[at]);
  });
}

/** Accepts what the entries name, and points out each entry that names nothing. */
export function acceptEntries(report: Report, entries: AcceptedChange[]): void {
  const changes = changesOf(report);
  for (const entry of entries) {
    const named = changesNamedBy(entry, changes);
    accept(named, entry.reason.trim().replace(/[^.!?]$/, "$&."));
    if (named.length > 0) continue;
    const paths = changesNamedBy({ ...entry, path: "" }, changes).map(({ path }) => path);
    const next = paths.includes("")
      ? "Remove its `path`, because the change is to the whole tool."
      : paths.length > 0
        ? `The tool changed at ${quoteList([...new Set(paths)])}, so correct the entry's \`path\`.`
        : "Correct it or remove it.";
    report.notices.push(`${describeEntry(entry)} matches no change. ${next}`);
  }
}

export function describeEntry({ tool, path }: AcceptedChange): string {
  return `The \`acceptChanges\` entry for ${quote(tool)}${path ? ` at ${quote(path)}` : ""}`;
}
