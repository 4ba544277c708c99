import type { Answer } from "./answer.js";
/** Keeps the judge's answers between runs. A cache that fails behaves as an empty one. */
export interface AnswerCache {
    /** `key` is a hex digest of the judge and the whole prompt. */
    read(key: string): Promise<unknown>;
    write(key: string, answer: Answer): Promise<void>;
}
export declare const answersOnDisk: AnswerCache;
