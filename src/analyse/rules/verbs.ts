import { wordSet } from "../../model/words.js";

const READS = wordSet("get list read search find fetch retrieve describe show view count lookup inspect");
const DESTROYS = wordSet("delete destroy drop purge wipe erase truncate terminate kill uninstall");
const WRITES = wordSet(
  "remove update write overwrite replace insert upsert modify edit rename upload send publish deploy revoke install restart",
);
// These are also nouns, or the verbs of pure functions: `patch_one`, `create_chart`.
const MAY_WRITE = wordSet(
  "create add set put post save move merge reset clear cancel close start stop run execute exec apply patch mark pop",
);
// A query or a report may only read, but the caller's own code can do anything.
const RUNS = wordSet("run execute exec eval evaluate");
const PROGRAMS = wordSet("script command commands cmd code shell bash powershell applescript python javascript js");
// These turn a verb into a topic (`preview_delete`) or join two jobs (`get_and_archive`).
const QUALIFIERS = wordSet("preview plan check validate simulate can dry status history log logs and or drag help");

export type Effect = "reads" | "destroys" | "writes" | "may-write";

/** What a tool does, where its name leaves no doubt. */
export function effectOf(words: string[]): Effect | undefined {
  const has = (verbs: Set<string>): boolean => words.some((word) => verbs.has(word));
  const writes = has(WRITES) || (has(RUNS) && has(PROGRAMS) && !words.includes("readonly"));
  const change = has(DESTROYS) ? "destroys" : writes ? "writes" : has(MAY_WRITE) ? "may-write" : undefined;
  if (has(READS)) return change || words.includes("and") || words.includes("or") ? undefined : "reads";
  return has(QUALIFIERS) ? undefined : change;
}

const VERBS = new Set([...READS, ...DESTROYS, ...WRITES, ...MAY_WRITE]);

export function isVerb(word: string): boolean {
  return VERBS.has(word);
}
