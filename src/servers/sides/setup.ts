import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Server } from "../../model/server.js";
import { isInside } from "../../shared/paths.js";
import type { Command, Env } from "../../shared/process/command.js";
import { joinWithAnd } from "../../shared/text/quote.js";
import { nodeSetup } from "./setup-node.js";
import { pythonSetup, useVenv } from "./setup-python.js";
import { wordsOf } from "./words.js";

const NODE = /^(?:node|npm|npx|pnpm|yarn|bunx?|tsx|ts-node)$|\.[cm]?[jt]s$/;
const PYTHON = /^(?:python[\d.]*|uvx?|poetry|pdm|hatch|pipenv)$|\.py$/;
const OTHER = /^(?:go|cargo|dotnet|java|mvnw?|gradlew?|ruby|php|deno)$/;

export interface Step {
  /** A shell line. */
  command: string;
  cwd: string;
}

/** How a project is installed and built when no `setup` says so. */
export interface Setup {
  install: Step[];
  build: Step[];
  /** The install runs the build already. */
  installBuilds: boolean;
  isInstalled: boolean;
  /** What the steps do, in words that quote no command. */
  done: string[];
  venv?: { dir: string; create: Step };
}

/** `words` are those of the server's command, which tell its language where a repository holds several. */
export async function detectSetup(
  dir: string,
  root: string,
  words: string[] = [],
  env: Env = process.env,
): Promise<Setup[]> {
  const names = words.map((word) => basename(word, ".exe"));
  const [node, python, other] = [NODE, PYTHON, OTHER].map((pattern) => names.some((name) => pattern.test(name)));
  const unknown = !node && !python && !other;
  const setups = [
    (node || unknown) && (await nodeSetup(dir, root, env)),
    (python || unknown) && pythonSetup(dir, root, names.includes("uv")),
  ];
  return setups.filter((setup) => typeof setup === "object");
}

/** In a monorepo, the command's script or `cd` tells which package the server belongs to. */
function homeOf({ target }: Server, root: string): string {
  const words = wordsOf(target);
  const flag = words.findIndex((word) => /^(?:cd|--directory|--project|--prefix|--cwd)$/.test(word));
  const named = flag < 0 ? target.cwd : resolve(target.cwd, words[flag + 1] ?? ".");
  const dir = isInside(root, named) && statSync(named, { throwIfNoEntry: false })?.isDirectory() ? named : target.cwd;
  const script = words.find((word) => /\.(?:[cm]?[jt]s|py)$/.test(word) && !word.includes("node_modules"));
  return script && isInside(root, resolve(dir, script)) ? dirname(resolve(dir, script)) : dir;
}

export interface Prepared {
  /** Its `setup` rebuilds it. */
  server: Server;
  /** Run once, before that. */
  install: Command[];
  /** Everything that a fresh checkout needs. */
  fromScratch: Command[];
  isInstalled: boolean;
  /** What we chose to do, such as "installed from its npm lockfile". "" if nothing, or if a `setup` was given. */
  done: string;
}

/** Works out how to make a server in the checkout at `root` ready to start. */
export async function prepare(original: Server, root: string, userRoot: string): Promise<Prepared> {
  const words = [original.target, ...original.setup].flatMap(wordsOf);
  const setups = await detectSetup(homeOf(original, root), root, words, original.target.env);
  const venv = setups.find((setup) => setup.venv)?.venv;
  const server = venv ? useVenv(original, venv.dir, root, userRoot) : original;
  const stepsOf = (pick: (setup: Setup) => Step[]): Command[] =>
    setups.flatMap(pick).map((step) => ({ ...step, env: { ...server.target.env, PWD: step.cwd } }));

  if (server.setup.length > 0) {
    const makesItsOwn = /venv |virtualenv |uv (?:sync|venv)/.test(server.entry.setup ?? "");
    const install = stepsOf((setup) => (setup.venv && !makesItsOwn ? [setup.venv.create] : []));
    return { server, install, fromScratch: [...install, ...server.setup], isInstalled: false, done: "" };
  }
  return {
    server: { ...server, setup: stepsOf((setup) => setup.build) },
    install: stepsOf((setup) => setup.install),
    fromScratch: stepsOf((setup) => [...setup.install, ...(setup.installBuilds ? [] : setup.build)]),
    isInstalled: setups.every((setup) => setup.isInstalled),
    done: joinWithAnd(setups.flatMap((setup) => setup.done)),
  };
}
