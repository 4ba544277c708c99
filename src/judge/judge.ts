import { createHash } from "node:crypto";
import { resolve } from "node:path";
import * as v from "valibot";
import { countTokens } from "../analyse/counts/tokens.js";
import { describeError, ToolsurfaceError } from "../shared/errors.js";
import { LONGEST_TIMEOUT } from "../shared/limits.js";
import type { Log } from "../shared/log.js";
import { mapStrings } from "../shared/parse-json.js";
import type { Env } from "../shared/process/command.js";
import { JUDGE_KEY } from "../shared/process/judge-key.js";
import { addSecret, addSecretVariables } from "../shared/secrets/known.js";
import { plural } from "../shared/text/quote.js";
import { forLog, maskCredentials } from "../shared/text/redact.js";
import { type Answer, answerSchema, type Reply, readPairs } from "./answer.js";
import { type AnswerCache, answersOnDisk } from "./cache.js";
import { askCommand } from "./command.js";
import { askEndpoint } from "./endpoint.js";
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

/** The cap for a whole run. Cached answers count toward it, so that a second run judges the same tools as the first. */
const MOST_REQUESTS = 20;
const DEFAULT_TIMEOUT = 180;

/** The language model of one run, behind the cache and the cap on requests. */
export class Judge {
  /** The name for the report, which never quotes a command. */
  readonly model: string;
  readonly #settings: JudgeSettings;
  readonly #surroundings: JudgeSurroundings;
  #requests = 0;
  /** After one failure nothing more is sent, since each further request could wait for its own time-out. */
  #failure: ToolsurfaceError | undefined;

  constructor(settings: JudgeSettings, surroundings: JudgeSurroundings = {}) {
    const key = settings.key ?? process.env[JUDGE_KEY]?.trim();
    addSecret(key ?? "");
    addSecretVariables(surroundings.env ?? process.env);
    this.model = settings.model ?? "judge command";
    this.#settings = { ...settings, key };
    this.#surroundings = surroundings;
  }

  /** Throws a `ToolsurfaceError` with the cause if there is no usable answer. */
  async ask(prompt: string): Promise<Answer> {
    if (++this.#requests > MOST_REQUESTS)
      throw new ToolsurfaceError(
        `The list needs more than the ${MOST_REQUESTS} requests that one run may send. Compare with a base, so that only changed tools are judged, or check one toolset at a time.`,
      );
    const { cache = answersOnDisk, log } = this.#surroundings;
    const key = this.#cacheKey(prompt);
    const cached = v.safeParse(answerSchema, await cache.read(key));
    if (cached.success) return cached.output;
    if (this.#failure) throw this.#failure;

    log?.progress("Asking the judge");
    try {
      const { text, tokens } = await this.#sendInTime(prompt);
      const answer = { pairs: readPairs(text), tokens: tokens || countTokens(prompt) + countTokens(text) };
      await cache.write(key, mapStrings(answer, maskCredentials));
      return answer;
    } catch (error) {
      if (!(error instanceof ToolsurfaceError)) throw error;
      log?.info(forLog(describeError(error)));
      this.#failure = error;
      throw error;
    }
  }

  /**
   * The key includes the URL or the working directory, because a local server may ignore the model's name, and a
   * command may be a relative path.
   */
  #cacheKey(prompt: string): string {
    const { url, model, command } = this.#settings;
    const place = url ?? resolve(this.#surroundings.cwd ?? ".");
    return createHash("sha256")
      .update(JSON.stringify([place, model, command, prompt]))
      .digest("hex");
  }

  async #sendInTime(prompt: string): Promise<Reply> {
    const { url, model = "", command = "", key, timeout = DEFAULT_TIMEOUT } = this.#settings;
    const { cwd = ".", env = process.env } = this.#surroundings;
    const signal = AbortSignal.timeout(Math.ceil(Math.min(timeout, LONGEST_TIMEOUT) * 1000));
    try {
      return await (url
        ? askEndpoint({ url, model, key }, prompt, signal)
        : askCommand({ command, cwd, env, judgeKey: key }, prompt, signal));
    } catch (error) {
      if (!signal.aborted) throw error;
      throw new ToolsurfaceError(
        `The judge timed out after ${plural(timeout, "second")}. Give a longer \`timeout\`, or name a faster model.`,
      );
    }
  }
}
