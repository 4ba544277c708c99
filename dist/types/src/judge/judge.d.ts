import type { Log } from "../shared/log.js";
import type { Env } from "../shared/process/command.js";
import { type Answer } from "./answer.js";
import { type AnswerCache } from "./cache.js";
import type { JudgeSettings } from "./settings.js";
export interface JudgeSurroundings {
    /** Where a command runs. Default: the current directory. */
    cwd?: string;
    /** A command's environment, to which the key is added. Default: ours. */
    env?: Env;
    /** Default: a folder in the user's cache directory. */
    cache?: AnswerCache;
    log?: Log;
}
/** The language model of one run, behind the cache and the cap on requests. */
export declare class Judge {
    #private;
    /** The name for the report, which never quotes a command. */
    readonly model: string;
    constructor(settings: JudgeSettings, surroundings?: JudgeSurroundings);
    /** Throws a `ToolsurfaceError` with the cause if there is no usable answer. */
    ask(prompt: string): Promise<Answer>;
}
