import type { AnswerCache } from "../../judge/cache.js";
import type { JudgeSettings } from "../../judge/settings.js";
import type { Listing } from "../../model/snapshot.js";
import type { SourceOptions } from "../capture/source-options.js";

export type CheckOptions = SourceOptions & CheckSettings;

/** What a check needs besides its workspace. */
export interface CheckSettings extends Pick<SourceOptions, "file" | "rebuild" | "log"> {
  /** A saved list, else a git ref. */
  base?: string;
  /** Fetches `base`, a full commit id that the repository may lack. Called only if it has to be built. */
  fetchBase?: () => Promise<void>;
  baseCache?: BaseCache;
  /** Install and build a head that has no `setup` and is not installed yet, as is done for the base. */
  buildHead?: boolean;
  /** The work tree is a fresh build of this commit, so its list can be cached for runs that have it as their base. */
  headCommit?: string;
  /** Throw as soon as one side fails, for a caller that then exits, which ends whatever still runs. */
  failFast?: boolean;
  /** Find where each tool is defined, which loads the TypeScript parser. */
  positions?: boolean;
  /** A language model that looks for collisions too. Without it, nothing is sent anywhere. */
  judge?: JudgeSettings;
  /** Default: a folder in the user's cache directory. */
  judgeCache?: AnswerCache;
  /** Put the definitions into the report, so that a later job can have them judged. */
  saveLists?: boolean;
}

/** Keeps a base's listing between runs. A cache that fails behaves as an empty one. */
export interface BaseCache {
  /** `key` is a hex digest of the commit and the server entry. */
  read(key: string): Promise<Listing | undefined>;
  write(key: string, listing: Listing): Promise<void>;
}
