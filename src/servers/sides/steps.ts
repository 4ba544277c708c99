import { resolve } from "node:path";
import type { Log } from "../../shared/log.js";
import type { Command } from "../../shared/process/command.js";
import { runStep } from "../../shared/process/run.js";

export type StepRunner = (steps: Command[]) => Promise<void>;

/** Runs one side's install and build steps in turn. A step that several servers share runs once. */
export function stepRunner(side: string, log?: Log): StepRunner {
  const started = new Map<string, Promise<void>>();
  let previous: Promise<unknown> = Promise.resolve();
  return async (steps) => {
    for (const step of steps) {
      // The packages of a workspace each go up to its top to install.
      const [, folder = ".", line] = /^(?:cd ([\w./-]+) && )?(.*)$/s.exec(step.command) ?? [];
      const key = JSON.stringify([resolve(step.cwd, folder), line, step.args]);
      if (!started.has(key)) {
        const done = previous.then(() => {
          log?.progress(`Setting up the ${side}`);
          return runStep(step, `The ${side}'s install or build`);
        });
        started.set(key, done);
        previous = done.catch(() => {});
      }
      await started.get(key);
    }
  };
}
