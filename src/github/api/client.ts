import { setTimeout as sleep } from "node:timers/promises";
import { getOctokit } from "@actions/github";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { statusOf } from "./errors.js";

type Octokit = ReturnType<typeof getOctokit>;

export interface GitHub {
  octokit: Octokit;
  repo: { owner: string; repo: string };
  /** Whether this user is the one that we post as. Anyone can paste our markers, so a marker alone proves nothing. */
  isUs(user: { login: string; type?: string } | null | undefined): Promise<boolean>;
}

const RETRIES = 3;
const REQUEST_TIMEOUT_MS = 30_000;
/** The hourly limit can take an hour to lift, and the wait would be billed. */
const LONGEST_WAIT_SECONDS = 120;

/** The plugin's queues put 3 s between posts, which is meant for bulk jobs. We make a handful, one at a time. */
const UNQUEUED = { key: () => ({ schedule: (_: unknown, job: (arg: unknown) => unknown, arg: unknown) => job(arg) }) };

function timeOutRequests(octokit: Pick<Octokit, "hook">): void {
  octokit.hook.before("request", (options) => {
    options.request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  });
}

/** A client for `owner/name` at GITHUB_API_URL. */
export function connect(repository: string, token: string): GitHub {
  const worthWaiting = (seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean =>
    retries < RETRIES && seconds <= LONGEST_WAIT_SECONDS;
  const queues: object = { global: UNQUEUED, write: UNQUEUED, notifications: UNQUEUED };
  const throttle = { ...queues, onRateLimit: worthWaiting, onSecondaryRateLimit: worthWaiting };
  const options = { userAgent: "toolsurface", throttle, retry: { retries: RETRIES } };
  const octokit = getOctokit(token, options, timeOutRequests, retry, throttling);
  const [owner = "", repo = ""] = repository.split("/");
  return { octokit, repo: { owner, repo }, isUs: recogniseAuthor(octokit) };
}

function recogniseAuthor(octokit: Octokit): GitHub["isUs"] {
  let person: Promise<string | undefined> | undefined;
  let app: Promise<string | undefined> | undefined;
  const unlessRefused = (error: unknown): undefined => {
    if (statusOf(error) >= 500) throw error;
  };
  return async (user) => {
    if (!user) return false;
    if (user.login === "github-actions[bot]") return true;
    if (user.type !== "Bot") {
      person ??= octokit.rest.users.getAuthenticated().then(({ data }) => data.login, unlessRefused);
      return user.login === (await person);
    }
    // The REST API has no way to look up the login of a GitHub App's token.
    app ??= octokit
      .graphql<{ viewer: { login: string } }>("{ viewer { login } }")
      .then(({ viewer }) => viewer.login.replace(/(\[bot\])?$/, "[bot]"), unlessRefused);
    return user.login === (await app);
  };
}

/**
 * Creates something once. A request that failed with a 5xx may have taken effect all the same, so `find` looks for the
 * result before each new try. `create` must pass its argument on to the request.
 */
export async function createOnce<T>(
  create: (noRetry: { request: { retries: number } }) => Promise<T>,
  find: () => Promise<T | undefined>,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await create({ request: { retries: 0 } });
    } catch (error) {
      if (attempt > RETRIES || (statusOf(error) < 500 && statusOf(error) !== 429)) throw error;
    }
    await sleep(attempt ** 2 * 1000);
    const found = await find();
    if (found !== undefined) return found;
  }
}
