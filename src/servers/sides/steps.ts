import { resolve } from "node:path";
import type { Log } from "../../shared/log.js";
import type { Command } from "../../shared/process/command.js";
import { runStep } from "../../shared/process/run.js";

/**
 * Installs that corrupt a shared cache if two run at once: Yarn 1's, or the one in which npx keeps a package manager.
 */
const SHARES_A_CACHE = /\byarn(?: +install\b| +--| *(?:$|[;&|\n]))|\bnpx +(?:-\S+ +)*(?:pnpm|yarn)\b/;

let lastOnCache: Promise<unknown> = Promise.resolve();

function runSafely(step: Command, what: string): Promise<void> {
  if (!SHARES_A_CACHE.test(step.command)) return runStep(step, what);
  const done = lastOnCache.then(() => runStep(step, what));
  lastOnCache = done.catch(() => {});
  return done;
}

export type StepRunner = (steps: Command[]) => Promise<void>;

/** Runs one side's install and build steps in turn. A step that several servers share runs once. */
export function stepRunner(side: string, log?: Log): StepRunner {
  const started = new Map<string, Promise<void>>();
  let previous: Promise<unknown> = Promise.resolve();
  return async (steps) => {
    for (const step of steps) {
      // Several packages of a workspace may each `cd` to its root to install, which is one and the same step.
      const [, folder = ".", line] = /^(?:cd ([\w./-]+) && )?(.*)$/s.exec(step.command) ?? [];
      const key = JSON.stringify([resolve(step.cwd, folder), line, step.args]);
      if (!started.has(key)) {
        const done = previous.then(() => {
          log?.progress(`Setting up the ${side}`);
          return runSafely(step, `The ${side}'s install or build`);
        });
        started.set(key, done);
        previous = done.catch(() => {});
      }
      await started.get(key);
    }
  };
}
