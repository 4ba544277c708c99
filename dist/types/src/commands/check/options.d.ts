import type { FailOn } from "../../analyse/gate.js";
import type { AnswerCache } from "../../judge/cache.js";
import type { JudgeSettings } from "../../judge/settings.js";
import type { Listing } from "../../model/snapshot.js";
import type { Env } from "../../shared/process/command.js";
import type { SourceOptions } from "../capture/source-options.js";
export type CheckOptions = SourceOptions & CheckSettings;
/** What a check needs besides its workspace. */
export interface CheckSettings extends Pick<SourceOptions, "file" | "log"> {
    /** A saved list, else a git ref. */
    base?: string;
    /** Fetches `base`, a full commit id that the repository may lack. Called only if it has to be built. */
    fetchBase?: () => Promise<void>;
    baseCache?: BaseCache;
    /** Variables with which git can fetch what a partial clone or a submodule lacks. */
    gitEnv?: Env;
    /** A git ref, which is built as the head instead of the work tree. `checkWorkspace` needs it as a full commit id. */
    head?: string;
    /** Start the head as it is built in the checkout, without installing or building it. */
    asBuilt?: boolean;
    /** The checkout is disposable, so the head is installed and built there, with or without a base. */
    inPlace?: boolean;
    /** What fails the run. A cached base is built again before it does. Default: `error`. */
    failOn?: readonly FailOn[];
    /** The work tree is a fresh checkout of this commit, so its list can be cached for runs that have it as their base. */
    headCommit?: string;
    /** Throw as soon as one side fails, for a caller that then exits, which ends whatever still runs. */
    failFast?: boolean;
    /** Find where each tool with a finding is defined. `new` reads the source only for new errors and warnings. */
    positions?: boolean | "new";
    /** A language model that looks for collisions too. Without it, nothing is sent anywhere. */
    judge?: JudgeSettings;
    /** Default: a folder in the user's cache directory. */
    judgeCache?: AnswerCache;
    /** Put the definitions into the report, so that a later job can have them judged. */
    saveLists?: boolean;
}
/** A commit's servers, as they were listed. */
export interface CachedBase {
    /** In milliseconds since 1970. */
    savedAt: number;
    /** The checkout that it was made for, whose path a definition may hold. */
    root: string;
    sides: {
        name: string;
        listing: Listing;
        done?: string;
    }[];
}
/** Keeps bases between runs. A cache that fails behaves as an empty one. */
export interface BaseCache {
    /** `key` is a hex digest of the commit and of all else that its lists depend on. */
    read(key: string): Promise<CachedBase | undefined>;
    write(key: string, base: CachedBase): Promise<void>;
}
