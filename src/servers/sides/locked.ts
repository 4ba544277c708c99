import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { foldersUp } from "../../shared/paths.js";
import type { Prepared } from "./setup.js";
import { wordsOf } from "./words.js";

/** For the languages whose own tools install: each manifest with its lockfile. Go's manifest pins every version itself. */
const LOCKFILES = {
  "Cargo.toml": "Cargo.lock",
  Gemfile: "Gemfile.lock",
  "composer.json": "composer.lock",
  "deno.json": "deno.lock",
  "mix.exs": "mix.lock",
  "Package.swift": "Package.resolved",
  "build.gradle": "gradle.lockfile",
  "build.gradle.kts": "gradle.lockfile",
};
/** These take the newest version that fits, whatever a lockfile says. */
const RESOLVES_ANEW = /(?:^| )(?:uvx|pipx|dlx|pnpx|dotnet|mvnw?|--with|--upgrade|npx (?:-y|--yes)|\S+@latest)(?: |$)/;

/** Whether a later build of the same commit would get the same dependencies. */
export function isLocked({ server, home, isLocked, installs }: Prepared, root: string): boolean {
  const line = [server.target, ...server.setup]
    .flatMap(wordsOf)
    .map((word) => basename(word))
    .join(" ");
  const has = (name: string): boolean => foldersUp(home, root).some((dir) => existsSync(join(dir, name)));
  // Outside a project, uv installs what the script's own header asks for.
  const isUvScript = /\buv run\b/.test(line) && installs.length === 0;
  return (
    isLocked &&
    !isUvScript &&
    !RESOLVES_ANEW.test(line) &&
    Object.entries(LOCKFILES).every(([manifest, lockfile]) => !has(manifest) || has(lockfile))
  );
}
