import which from "which";
import type { Env } from "./command.js";

/** Windows spells it `Path`. */
export function pathVariable(env: Env): string {
  return Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
}

export function findProgram(name: string, env: Env): string | undefined {
  return which.sync(name, { path: env[pathVariable(env)] ?? "", nothrow: true }) ?? undefined;
}
