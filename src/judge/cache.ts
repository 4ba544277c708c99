import { mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { replaceFile } from "../shared/replace-file.js";
import type { Answer } from "./answer.js";

/** Keeps the judge's answers between runs. A cache that fails behaves as an empty one. */
export interface AnswerCache {
  /** `key` is a hex digest of the judge and the whole prompt. */
  read(key: string): Promise<unknown>;
  write(key: string, answer: Answer): Promise<void>;
}

/** The user's cache folder. It is outside the checkout, so that a project's files cannot supply an answer. */
function answersFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "toolsurface", "judge");
}

export const answersOnDisk: AnswerCache = {
  async read(key) {
    try {
      return JSON.parse(readFileSync(join(answersFolder(), `${key}.json`), "utf8"));
    } catch {
      return undefined;
    }
  },
  async write(key, answer) {
    try {
      mkdirSync(answersFolder(), { recursive: true });
      replaceFile(join(answersFolder(), `${key}.json`), JSON.stringify(answer));
    } catch {
      // Without a writable home folder, the next run asks again.
    }
  },
};
