import { spawnSync } from "node:child_process";
import { readFileSync, readlinkSync } from "node:fs";
import { descendantsOf } from "../../shared/process/tree.js";

/** A process of a server that is running. Only Linux tells the optional parts. */
export interface Running {
  pid: number;
  parent: number;
  args: string[];
  program: string;
  cwd?: string;
  pythonPath?: string;
  /** What its standard input is connected to. */
  input?: string;
  /** It does nothing but wait for a child to end. */
  isWaiting?: boolean;
}

function fromProc(pid: number): Running[] {
  const read = (name: string): string => readFileSync(`/proc/${pid}/${name}`, "utf8");
  const link = (name: string): string => readlinkSync(`/proc/${pid}/${name}`);
  try {
    const parent = Number(/^PPid:\s*(\d+)/m.exec(read("status"))?.[1]);
    const args = read("cmdline").split("\0").filter(Boolean);
    const isWaiting = read("wchan") === "do_wait";
    const pythonPath = /(?:^|\0)PYTHONPATH=([^\0]*)/.exec(read("environ"))?.[1];
    return [{ pid, parent, args, pythonPath, program: link("exe"), cwd: link("cwd"), input: link("fd/0"), isWaiting }];
  } catch {
    // It ended while we looked, or belongs to another user.
    return [];
  }
}

function fromPs(top: number): Running[] {
  const { stdout } = spawnSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" });
  const all = (stdout ?? "").split("\n").map((line): Running => {
    const [pid, parent, ...args] = line.trim().split(/\s+/);
    return { pid: Number(pid), parent: Number(parent), args, program: args[0] ?? "" };
  });
  const found = all.filter(({ pid }) => pid === top);
  for (const { pid } of found) found.push(...all.filter(({ parent }) => parent === pid));
  return found;
}

/** A process and its descendants, parents first. Empty on Windows. */
export function processTree(pid: number): Running[] {
  if (process.platform === "win32") return [];
  return process.platform === "linux" ? [pid, ...descendantsOf(pid)].flatMap(fromProc) : fromPs(pid);
}
