import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

/** Linux only. A descendant can leave our process group, as those of `timeout` and `setsid` do. */
export function descendantsOf(pid: number): number[] {
  const found = [pid];
  for (const parent of process.platform === "linux" ? found : []) {
    try {
      for (const thread of readdirSync(`/proc/${parent}/task`))
        for (const child of readFileSync(`/proc/${parent}/task/${thread}/children`, "utf8").match(/\d+/g) ?? [])
          found.push(Number(child));
    } catch {
      // It ended while we looked.
    }
  }
  return found.slice(1);
}

/** Signals the group that `leader` leads, and `others`. On Windows, ends the tree. */
export function signalTree(leader: number, others: number[], signal: NodeJS.Signals): void {
  if (process.platform === "win32") {
    // This also runs while we exit, where a library's asynchronous call would never finish.
    spawnSync("taskkill", ["/pid", String(leader), "/T", "/F"]);
    return;
  }
  for (const pid of [-leader, ...others]) {
    try {
      process.kill(pid, signal);
    } catch {
      // Already gone.
    }
  }
}
