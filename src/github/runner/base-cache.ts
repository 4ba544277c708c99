import { WEEK_MS } from "../../commands/check/base-cache.js";
import type { BaseCache, CachedBase } from "../../commands/check/options.js";
import { messageOf } from "../../shared/errors.js";
import { within } from "../../shared/process/within.js";
import { print } from "./log.js";
import type { Step } from "./result.js";

/** The cache client retries a failing service for half a minute, which is long enough to build the base instead. */
const PATIENCE_MS = 5000;

type Client = typeof import("./cache-client.js");

const requests: Promise<unknown>[] = [];

/**
 * The Actions cache. A pull request can read its own entries and those of the default branch. Each workflow step has
 * separate entries, since jobs that differ only in their variables may serve different lists.
 */
export function actionsCache(step: Step): BaseCache {
  // An entry cannot be overwritten, so its key includes the week. That lets a fresh entry take over from an expired
  // one.
  const week = Math.floor(Date.now() / WEEK_MS);
  const nameOf = (key: string, at: number): string => `${key}${step.key}-${at}`;
  return {
    read: async (key) => (await readCached<CachedBase>(nameOf(key, week))) ?? readCached(nameOf(key, week - 1)),
    write: async (key, base) => writeCached(nameOf(key, week), base),
  };
}

export function readCached<Value>(key: string): Promise<Value | undefined> {
  return request(({ restore }) => restore<Value>(key));
}

/** The upload goes on while the report is made and posted. */
export function writeCached(key: string, value: unknown): void {
  void request(({ save }) => save(key, value));
}

/** Waits for the requests that have been made so far. */
export async function cacheIdle(): Promise<void> {
  await Promise.all(requests);
}

function request<T>(use: (client: Client) => Promise<T>): Promise<T | undefined> {
  const done = withClient(use);
  requests.push(done);
  return done;
}

async function withClient<T>(use: (client: Client) => Promise<T>): Promise<T | undefined> {
  const { ACTIONS_RUNTIME_TOKEN, ACTIONS_RESULTS_URL, ACTIONS_CACHE_URL } = process.env;
  if (!ACTIONS_RUNTIME_TOKEN || !(ACTIONS_RESULTS_URL || ACTIONS_CACHE_URL)) return undefined;
  // The cache client passes these folders to tar without quotes, so a space in them would cause a warning on every run.
  if (/\s/.test(`${process.env.GITHUB_WORKSPACE}${process.env.RUNNER_TEMP}`)) return undefined;
  try {
    return await within(PATIENCE_MS, use(await import("./cache-client.js")));
  } catch (error) {
    print(`The Actions cache was not used: ${messageOf(error)}`);
    return undefined;
  }
}
