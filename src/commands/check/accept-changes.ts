import { basename, dirname } from "node:path";
import { is } from "valibot";
import { acceptEntries, changesNamedBy, changesOf, describeEntry } from "../../analyse/accept.js";
import type { AcceptedChange } from "../../model/config/config.js";
import { acceptedChangeSchema } from "../../model/config/schema.js";
import type { Report } from "../../model/report.js";
import type { Workspace } from "../../servers/find/workspace.js";
import { own } from "../../shared/json.js";
import { realPath } from "../../shared/paths.js";
import { fileAt, git } from "../../shared/process/git.js";
import { decodeText } from "../../shared/text/decode.js";
import { parseJsonText } from "../../shared/text/json-file.js";
import type { CheckSettings } from "./options.js";

/** Applies the config's `acceptChanges`. An entry counts only against a git base that lacks it, so it stops counting once it is merged. */
export async function applyAcceptChanges(
  report: Report,
  { config, configFile }: Workspace,
  { head, fetchBase }: CheckSettings,
): Promise<void> {
  const changes = changesOf(report);
  if (changes.length === 0) return;
  const file = realPath(configFile) ?? configFile;
  const entries = head ? await entriesAt(head, file).catch(() => []) : (config.acceptChanges ?? []);
  if (entries.length === 0) return;
  const pointOut = (ignored: AcceptedChange[], why: string): void => {
    for (const entry of ignored)
      if (changesNamedBy(entry, changes).some(({ breaking, accepted }) => breaking && !accepted))
        report.notices.push(`${describeEntry(entry)} does not count, because ${why}`);
  };

  const { base } = report.commits;
  if (!base) return pointOut(entries, "the base is a saved list and not a git commit. Capture the list again instead.");
  const inBase = await Promise.resolve(fetchBase?.())
    .then(async () => (head || (await canBeCommitted(file)) ? entriesAt(base, file) : undefined))
    .catch(() => undefined);
  if (!inBase)
    return pointOut(entries, "the base's config could not be read. The config must be a file that git tracks here.");

  const isOld = (entry: AcceptedChange): boolean =>
    inBase.some((old) => (["tool", "path", "reason"] as const).every((key) => old[key] === entry[key]));
  acceptEntries(
    report,
    entries.filter((entry) => !isOld(entry)),
  );
  pointOut(entries.filter(isOld), "the base has it already. To accept another change, give the entry a new `reason`.");
}

function listFile(file: string, ...args: string[]): Promise<string> {
  return git(dirname(file), ["--literal-pathspecs", ...args, "--", basename(file)]);
}

/**
 * Whether git tracks the config or could. Entries in an ignored config would never reach the base, and so would count
 * for ever.
 */
async function canBeCommitted(file: string): Promise<boolean> {
  return (await listFile(file, "ls-files", "--cached", "--others", "--exclude-standard")) !== "";
}

async function entriesAt(commit: string, file: string): Promise<AcceptedChange[]> {
  if (!(await listFile(file, "ls-tree", commit))) return [];
  const text = decodeText(await fileAt(commit, file));
  // A change may well repair a config that is not valid.
  const entries = own(await parseJsonText(text, file).catch(() => null), "acceptChanges");
  return Array.isArray(entries) ? (entries.filter((entry) => is(acceptedChangeSchema, entry)) as AcceptedChange[]) : [];
}
