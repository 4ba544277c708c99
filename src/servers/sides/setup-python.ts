import { existsSync, readFileSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve, sep } from "node:path";
import type { Server } from "../../model/server.js";
import { foldersUp, isInside } from "../../shared/paths.js";
import type { Env } from "../../shared/process/command.js";
import { findProgram, pathVariable } from "../../shared/process/programs.js";
import { type Manager, PYTHON, withFirstOnPath } from "./package-managers.js";
import { counterpart } from "./relocate.js";
import type { Setup } from "./setup.js";
import { mapCommands, mapWords } from "./words.js";

const BIN = process.platform === "win32" ? "Scripts" : "bin";

/** The path to the programs of the environment that we make, as this system spells it. */
export const VENV_PROGRAMS = join(".venv", BIN, sep);

export const UV: Manager = { registry: "pypi", spec: "uv" };

function isPackage(dir: string): boolean {
  const file = join(dir, "pyproject.toml");
  const declared = existsSync(file) && /^\[(?:project|build-system|tool\.poetry)\]/m.test(readFileSync(file, "utf8"));
  return declared || existsSync(join(dir, "setup.py"));
}

function hasDependencies(project: string): boolean {
  const file = join(project, "pyproject.toml");
  const declared = existsSync(file) && /dependencies(?!\s*=\s*\[\s*\])/.test(readFileSync(file, "utf8"));
  return declared || ["requirements.txt", "setup.py", "setup.cfg"].some((name) => existsSync(join(project, name)));
}

/** The folder of the Python project that holds `dir`. */
function pythonProject(dir: string, root: string): string | undefined {
  return foldersUp(dir, root).find((folder) => isPackage(folder) || existsSync(join(folder, "requirements.txt")));
}

/** How to give the Python project that holds `dir` an environment of its own. With `needsVenv`, a bare script gets one too. */
export function pythonSetup(
  dir: string,
  root: string,
  env: Env,
  usesUv: boolean,
  needsVenv: boolean,
): Setup | undefined {
  const project = pythonProject(dir, root) ?? (needsVenv ? dir : undefined);
  if (project === undefined) return undefined;
  const locked = foldersUp(dir, root).find((folder) => existsSync(join(folder, "uv.lock")));
  const venv = join(locked ?? project, ".venv");
  const wanted = [existsSync(join(project, "requirements.txt")) && "-r requirements.txt", isPackage(project) && "-e ."];
  const withPip = `${usesUv ? "uv pip" : "python -m pip"} install --quiet ${wanted.filter(Boolean).join(" ")}`;
  const create = {
    command: usesUv ? "uv venv --quiet --allow-existing .venv" : `${PYTHON} -m venv .venv`,
    cwd: dirname(venv),
  };
  return {
    manager: (locked || usesUv) && !findProgram("uv", env) ? UV : undefined,
    venv: { dir: venv, create },
    install: locked ? [{ command: "uv sync --frozen", cwd: project }] : [create, { command: withPip, cwd: project }],
    build: [],
    isLocked: locked !== undefined || !(needsVenv || hasDependencies(project)),
    done: [`installed ${locked ? "from its uv lockfile" : "with pip"} in an environment of its own`],
  };
}

function isVenv(dir: string): boolean {
  return existsSync(join(dir, "pyvenv.cfg"));
}

/**
 * Lets a copy use the user's virtual environment. A script that declares no dependencies has nothing else to run in,
 * and the copy does not include it.
 */
export function borrowVenv(server: Server, root: string, userRoot: string): Server {
  if (root === userRoot) return server;
  const borrowed = (path: string, venv: string): string | undefined =>
    isInside(root, path) && isVenv(counterpart(venv, root, userRoot)) ? counterpart(path, root, userRoot) : undefined;
  return mapCommands(server, (spec) => {
    const name = pathVariable(spec.env);
    const folders = spec.env[name]?.split(delimiter).map((dir) => borrowed(dir, dirname(dir)) ?? dir);
    const program = (word: string): string =>
      borrowed(resolve(spec.cwd, word), resolve(spec.cwd, word, "../..")) ?? word;
    return { ...mapWords(spec, program), env: { ...spec.env, [name]: folders?.join(delimiter) } };
  });
}

/**
 * Makes a server and its setup use `venv` and no other environment. The user's own environment may hold an editable
 * install, which would run the head's code, and which our install would repoint at the copy.
 */
export function useVenv(server: Server, venv: string, root: string, userRoot: string): Server {
  const makesItsOwn = /venv |virtualenv /.test(server.entry.setup ?? "");
  return mapCommands(server, (spec) => {
    const intoVenv = (written: string): string => {
      // A config that was written on Windows also runs on a Linux runner, and the other way round.
      const word = written.replace(/^\.venv[\\/](?:bin|Scripts)[\\/]/, () => VENV_PROGRAMS);
      const path = resolve(spec.cwd, word);
      if (basename(dirname(path)) !== BIN || (makesItsOwn && isInside(root, path))) return word;
      const isInVenv = isInside(venv, path) || isVenv(counterpart(join(path, "../.."), root, userRoot));
      const isOtherPython = isAbsolute(word) && /^(?:python|pip)[\d.]*$/.test(basename(word));
      return isInVenv || isOtherPython ? join(venv, BIN, basename(word)) : word;
    };
    const env = {
      ...withFirstOnPath(spec.env, [join(venv, BIN)]),
      VIRTUAL_ENV: venv,
      PIP_REQUIRE_VIRTUALENV: "1",
      UV_PROJECT_ENVIRONMENT: undefined,
      UV_SYSTEM_PYTHON: undefined,
      UV_NO_SYNC: undefined,
    };
    return { ...mapWords(spec, intoVenv), env };
  });
}
