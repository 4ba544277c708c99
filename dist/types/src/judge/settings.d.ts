/** Which language model to ask. Give either `url` and `model`, or `command`. */
export interface JudgeSettings {
    /** The base URL of an OpenAI-compatible API, such as `http://localhost:11434/v1`. */
    url?: string;
    /** With `command`, this is only the name that the report shows. */
    model?: string;
    /** A shell line that reads the prompt on stdin and prints the answer. */
    command?: string;
    /** Default: the variable `TOOLSURFACE_JUDGE_KEY`. */
    key?: string;
    /** Seconds to wait for each answer. Default: 180. */
    timeout?: number;
}
/**
 * Checks the settings before any server is started, and keeps their secrets out of all output.
 * Returns undefined if they name no judge. `nameOf` gives a setting's name as the user wrote it.
 */
export declare function readJudgeSettings(given: JudgeSettings, nameOf?: (setting: string) => string): JudgeSettings | undefined;
