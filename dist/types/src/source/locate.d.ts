import type { Position } from "../model/report.js";
/**
 * Where each tool is defined under `dir`, relative to `root`. A tool with no certain place is left out.
 * With `parse: false`, only the text is searched, which is far quicker and places fewer tools.
 */
export declare function locateTools(root: string, dir: string, names: readonly string[], { parse }?: {
    parse?: boolean | undefined;
}): Promise<Map<string, Position>>;
/** A file in the repository that can stand for the server as a whole: its saved list, else its config or manifest. */
export declare function findHomeFile(root: string, dir: string, savedList?: string): string | undefined;
