// Temporary folders. They can hold copies of `.env` files, so none may outlast its run for long.
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readlinkSync, realpathSync, rmSync } from "node:fs";
import { lstat, readdir, rm } from "node:fs/promises";
import { hostname, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { isInside } from "../../shared/paths.js";
import { cleanUpOnExit } from "../../shared/process/cleanup.js";

const NAME = /^toolsurface-([\da-f]{8})-(\d+)-\w{6}$/;
const DAY_MS = 86_400_000;
const WHOLE_FOLDER = { recursive: true, force: true, maxRetries: 5 };

export interface Scratch {
  dir: string;
  remove(): Promise<void>;
}

/**
 * Identifies this host and PID namespace. Containers can share a temporary folder, but a process id is valid only in
 * its own.
 */
function machineId(): string {
  const namespace = existsSync("/proc/self/ns/pid") ? readlinkSync("/proc/self/ns/pid") : "";
  const hash = createHash("sha256").update(hostname() + namespace);
  return hash.digest("hex").slice(0, 8);
}

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

function tempFolder(): string {
  return process.env.RUNNER_TEMP || tmpdir();
}

/** Removes the folders of runs that were killed before they could clean up. */
export async function removeAbandoned(temp = tempFolder()): Promise<void> {
  const machine = machineId();
  for (const name of await readdir(temp).catch(() => [])) {
    const [, owner, pid] = NAME.exec(name) ?? [];
    const stats = owner && (await lstat(join(temp, name)).catch(() => undefined));
    if (!stats || stats.uid !== (process.getuid?.() ?? stats.uid)) continue;
    if ((owner === machine && hasEnded(Number(pid))) || Date.now() - stats.mtimeMs > DAY_MS)
      await rm(join(temp, name), WHOLE_FOLDER).catch(() => {});
  }
}

/** A private folder outside `checkout`. It is also removed if we exit or are interrupted. */
export function makeScratch(checkout?: string): Scratch {
  let temp = realpathSync(tempFolder());
  // Inside the checkout, Node would find the checkout's node_modules above the copy.
  if (checkout !== undefined && isInside(checkout, temp)) temp = dirname(checkout);
  const dir = mkdtempSync(join(temp, `toolsurface-${machineId()}-${process.pid}-`));
  const swept = removeAbandoned(temp);
  const forget = cleanUpOnExit(() => {
    try {
      rmSync(dir, WHOLE_FOLDER);
    } catch {
      // The next run tries again.
    }
  });
  return {
    dir,
    async remove() {
      await Promise.all([rm(dir, WHOLE_FOLDER).catch(() => {}), swept]);
      forget();
    },
  };
}
