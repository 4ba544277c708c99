import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Server } from "../../model/server.js";
import { foldersUp, isInside } from "../../shared/paths.js";
import type { Command, Env } from "../../shared/process/command.js";
import { findProgram } from "../../shared/process/programs.js";
import { joinWithAnd } from "../../shared/text/quote.js";
import { type Manager, programsOf, withFirstOnPath } from "./package-managers.js";
import { counterpart } from "./relocate.js";
import { cargoSetup } from "./setup-cargo.js";
import { nodeSetup } from "./setup-node.js";
import { borrowVenv, pythonSetup, UV, useVenv } from "./setup-python.js";
import { INSTALLS_GLOBALLY } from "./tie.js";
import { folderChanges, mapCommands, wordsOf } from "./words.js";

const NODE = /^(?:node|npm|npx|pnpm|yarn|bunx?|tsx|ts-node)$|\.[cm]?[jt]s$/;
const PYTHON = /^(?:python[\d.]*|pip3?|uvx?|poetry|pdm|hatch|pipenv)$|\.py$/;
const OTHER = /^(?:go|cargo|dotnet|java|mvnw?|gradlew?|ruby|php|deno)$/;
const INSTALLS_PACKAGES =
  /\b(?:npm|pnpm|bun|yarn) +(?:-\S+ +(?:[^-\s]\S* +)??)*(?:ci|i|install|add)\b|\byarn(?: +--\S+)* *(?:$|[;&|\n])/;
const INSTALLS_PYTHON = /\b(?:pip[\dx.]*|uv|poetry|pdm|hatch|pipenv|venv|virtualenv) /;
const MAKES_VENV = /venv |virtualenv |uv (?:sync|venv)/;

export interface Step {
  /** A shell line. */
  command: string;
  cwd: string;
}

/** A Node project's dependencies. */
export interface Packages<S = Step> {
  /** The folder that they are installed from. */
  top: string;
  lockfile: string | undefined;
  /** What an install also runs, and so must be run when the dependencies are copied. */
  scripts: S[];
}

/** How a project in one language is installed and built when no `setup` says so. */
export interface Setup {
  /** The package manager, if the PATH lacks it. */
  manager?: Manager;
  install: Step[];
  packages?: Packages;
  build: Step[];
  /** The install runs the build already. */
  installBuilds?: boolean;
  /** Every install of this commit gives the same dependencies. */
  isLocked: boolean;
  /** What the steps do, in words that quote no command. */
  done: string[];
  venv?: { dir: string; create: Step };
}

/** In a monorepo, the command's script or `cd` tells which package the server belongs to. */
function homeOf({ target }: Server, root: string): string {
  const words = wordsOf(target);
  const named = resolve(target.cwd, folderChanges(words)[0] ?? ".");
  const dir = isInside(root, named) && statSync(named, { throwIfNoEntry: false })?.isDirectory() ? named : target.cwd;
  const script = words.find((word) => /\.(?:[cm]?[jt]s|py)$/.test(word) && !word.includes("node_modules"));
  return script && isInside(root, resolve(dir, script)) ? dirname(resolve(dir, script)) : dir;
}

/** One language's install. */
export interface Install {
  steps: Command[];
  packages?: Packages<Command>;
  /** These steps run the build too. */
  builds?: boolean;
  /** The user's `setup` follows, and may do all that is needed even if this fails. */
  isOptional?: boolean;
}

export interface Prepared {
  /** Its `setup` builds it. */
  server: Server;
  /** Package managers to install first. */
  managers: Manager[];
  /** Run once, before the build. */
  installs: Install[];
  /** Every step that a fresh checkout needs. */
  fromScratch: Command[];
  /** The folders whose node_modules the server may use though no manifest lists any dependency. */
  undeclared: string[];
  /** The folder of the server's own package. */
  home: string;
  /** Whether its Node and Python dependencies are locked. */
  isLocked: boolean;
  /** What we chose to do, such as "installed from its npm lockfile". "" if nothing, or if a `setup` was given. */
  done: string;
}

/**
 * Redirects a `setup`'s global installs to a folder beside the copy, so that the user is not left with global links
 * into a deleted copy.
 */
function withOwnPrefix(server: Server, root: string): Server {
  const prefix = join(root, "../.toolsurface-global");
  const bin = join(prefix, "bin");
  const env: Env = {
    npm_config_prefix: prefix,
    PNPM_HOME: bin,
    BUN_INSTALL: prefix,
    GOBIN: bin,
    CARGO_INSTALL_ROOT: prefix,
    PYTHONUSERBASE: prefix,
    PIPX_HOME: join(prefix, "pipx"),
    PIPX_BIN_DIR: bin,
    UV_TOOL_DIR: join(prefix, "uv"),
    UV_TOOL_BIN_DIR: bin,
  };
  return mapCommands(server, (spec) => ({ ...spec, env: withFirstOnPath({ ...spec.env, ...env }, [bin]) }));
}

/** Works out how to make a server in the checkout at `root` ready to start. `userRoot` is what that is a copy of. */
export async function prepare(original: Server, root: string, userRoot: string, installEnv?: Env): Promise<Prepared> {
  const { env } = original.target;
  const given = original.entry.setup ?? "";
  const home = homeOf(original, root);
  // The programs that a server runs tell its language where a repository holds several.
  const names = [original.target, ...original.setup].flatMap(wordsOf).map((word) => basename(word, ".exe"));
  const [isNode, isPython, isOther] = [NODE, PYTHON, OTHER].map((pattern) => names.some((name) => pattern.test(name)));
  const isUnknown = !isNode && !isPython && !isOther;
  const usesUv = names.includes("uv") || names.includes("uvx");
  // A folder outside the checkout is not ours to install in.
  const isOurs = isInside(root, home);
  const node = isOurs && (isNode || isUnknown) ? await nodeSetup(home, root, env, wordsOf(original.target)) : undefined;
  const python =
    isOurs && (isPython || isUnknown) ? pythonSetup(home, root, env, usesUv, /\bpip3? /.test(given)) : undefined;
  const setups = [node, python, isOurs ? cargoSetup(original.target) : undefined].filter(
    (setup) => setup !== undefined,
  );
  const managers = [node?.manager, python?.manager ?? (usesUv && !findProgram("uv", env) ? UV : undefined)].filter(
    (manager) => manager !== undefined,
  );

  let server = python?.venv ? useVenv(original, python.venv.dir, root, userRoot) : borrowVenv(original, root, userRoot);
  if (root !== userRoot && INSTALLS_GLOBALLY.test(given)) server = withOwnPrefix(server, root);
  server = mapCommands(server, (spec) => ({
    ...spec,
    // pnpm would otherwise install again when it sees that its dependencies were copied.
    env: withFirstOnPath(
      { ...spec.env, ...(node && { pnpm_config_verify_deps_before_run: "false" }) },
      managers.map(programsOf),
    ),
  }));
  const commands = (steps: Step[], more?: Env): Command[] =>
    steps.map((step) => ({ ...step, env: { ...server.target.env, ...more, PWD: step.cwd } }));
  const installOf = ({ install, packages, installBuilds }: Setup): Install => ({
    steps: commands(install, installEnv),
    packages: packages && { ...packages, scripts: commands(packages.scripts) },
    builds: installBuilds,
  });
  const shared = {
    managers,
    home,
    undeclared: isOurs && (isNode || isUnknown) && !node?.packages ? foldersUp(home, root) : [],
    isLocked: setups.every((setup) => setup.isLocked),
  };

  if (server.setup.length === 0)
    return {
      ...shared,
      server: { ...server, setup: commands(setups.flatMap((setup) => setup.build)) },
      installs: setups.map(installOf),
      fromScratch: setups.flatMap((setup) => [
        ...installOf(setup).steps,
        ...commands(setup.installBuilds ? [] : setup.build),
      ]),
      done: joinWithAnd(setups.flatMap((setup) => setup.done)),
    };

  // A `setup` that only builds assumes that dependencies are installed, so we install them first.
  const installs: Install[] = [];
  const top = node?.packages && counterpart(node.packages.top, root, userRoot);
  if (node && top && !INSTALLS_PACKAGES.test(given) && existsSync(join(top, "node_modules")))
    installs.push({ ...installOf(node), builds: false, isOptional: true });
  const venv = commands(python?.venv && !MAKES_VENV.test(given) ? [python.venv.create] : []);
  if (python && !INSTALLS_PYTHON.test(given)) installs.push({ ...installOf(python), isOptional: true });
  else installs.push({ steps: venv });
  const setup = server.setup.map((step) => ({ ...step, env: { ...step.env, ...installEnv } }));
  return { ...shared, server: { ...server, setup }, installs, fromScratch: [...venv, ...setup], done: "" };
}
