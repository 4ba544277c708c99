import { realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import { acceptEntries, changesNamedBy, changesOf, describeEntry } from "../../analyse/accept.js";
import type { AcceptedChange } from "../../model/config/config.js";
import type { Report } from "../../model/report.js";
import type { Workspace } from "../../servers/find/workspace.js";
import { type Json, own } from "../../shared/json.js";
import { git, gitBytes } from "../../shared/process/git.js";
import { decodeText } from "../../shared/text/decode.js";
import { parseJsonText } from "../../shared/text/json-file.js";

/**
 * Applies the config's `acceptChanges`. An entry counts only against a git base that lacks it, so it stops counting once
 * it is merged. `fetchBase` makes sure that the repository has the base commit.
 */
export async function applyAcceptChanges(
  report: Report,
  { config, configFile }: Workspace,
  fetchBase?: () => Promise<void>,
): Promise<void> {
  const entries = config.acceptChanges ?? [];
  const changes = changesOf(report);
  if (changes.length === 0) return;
  const pointOut = (ignored: AcceptedChange[], why: string): void => {
    for (const entry of ignored)
      if (changesNamedBy(entry, changes).some(({ breaking, accepted }) => breaking && !accepted))
        report.notices.push(`${describeEntry(entry)} does not count, because ${why}`);
  };

  const { base } = report.commits;
  if (!base) return pointOut(entries, "the base is a saved list and not a git commit. Capture the list again instead.");
  const inBase = await Promise.resolve(fetchBase?.())
    .then(() => entriesAt(base, realpathSync(configFile)))
    .catch(() => undefined);
  if (!inBase)
    return pointOut(entries, "the base's config could not be read. The config must be a file that git tracks here.");

  const isOld = (entry: AcceptedChange): boolean =>
    inBase.some((old) => (["tool", "path", "reason"] as const).every((key) => own(old, key) === entry[key]));
  acceptEntries(
    report,
    entries.filter((entry) => !isOld(entry)),
  );
  pointOut(entries.filter(isOld), "the base has it already. To accept another change, give the entry a new `reason`.");
}

/** Fails for a config that no commit of this repository can hold, since its entries would count for ever. */
async function entriesAt(commit: string, file: string): Promise<Json[]> {
  const [dir, name] = [dirname(file), basename(file)];
  const list = (...args: string[]): Promise<string> => git(dir, ["--literal-pathspecs", ...args, "--", name]);
  const [committed, tracked] = await Promise.all([
    list("ls-tree", commit),
    list("ls-files", "--cached", "--others", "--exclude-standard"),
  ]);
  if (!tracked) throw new Error("Git ignores the config.");
  if (!committed) return [];
  const text = decodeText(await gitBytes(dir, ["cat-file", "blob", `${commit}:./${name}`]));
  // A change may well repair a config that does not parse.
  const entries = own(await parseJsonText(text, file).catch(() => null), "acceptChanges");
  return Array.isArray(entries) ? entries : [];
}
