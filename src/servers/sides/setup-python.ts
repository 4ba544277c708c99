import { existsSync, readFileSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import type { Server } from "../../model/server.js";
import { foldersUp, isInside } from "../../shared/paths.js";
import { pathVariable } from "../../shared/process/programs.js";
import type { Setup } from "./setup.js";
import { mapCommands, mapWords } from "./words.js";

const ON_WINDOWS = process.platform === "win32";
const BIN = ON_WINDOWS ? "Scripts" : "bin";

function isPackage(dir: string): boolean {
  const file = join(dir, "pyproject.toml");
  const declared = existsSync(file) && /^\[(?:project|build-system|tool\.poetry)\]/m.test(readFileSync(file, "utf8"));
  return declared || existsSync(join(dir, "setup.py"));
}

/** How to give the Python project that holds `dir` an environment of its own. */
export function pythonSetup(dir: string, root: string, usesUv = false): Setup | undefined {
  const folders = foldersUp(dir, root);
  const project = folders.find((folder) => isPackage(folder) || existsSync(join(folder, "requirements.txt")));
  if (project === undefined) return undefined;
  const isLocked = folders.some((folder) => existsSync(join(folder, "uv.lock")));
  const venv = join(folders.find((folder) => existsSync(join(folder, "uv.lock"))) ?? project, ".venv");
  const wanted = [existsSync(join(project, "requirements.txt")) && "-r requirements.txt", isPackage(project) && "-e ."];
  const withPip = `${usesUv ? "uv pip" : "python -m pip"} install --quiet ${wanted.filter(Boolean).join(" ")}`;
  const create = usesUv ? "uv venv --quiet .venv" : `${ON_WINDOWS ? "python" : "python3"} -m venv .venv`;
  return {
    venv: { dir: venv, create: { command: create, cwd: dirname(venv) } },
    install: isLocked
      ? [{ command: "uv sync --frozen", cwd: project }]
      : [
          { command: create, cwd: project },
          { command: withPip, cwd: project },
        ],
    build: [],
    installBuilds: false,
    // It may well be installed somewhere else, which only a start can tell.
    isInstalled: true,
    done: [`installed ${isLocked ? "from its uv lockfile" : "with pip"} in an environment of its own`],
  };
}

/**
 * Makes a server and its setup use `venv` and no other environment. The user's own may hold an editable install,
 * which would run the head's code, and which an install would redirect.
 */
export function useVenv(server: Server, venv: string, root: string, userRoot: string): Server {
  const makesItsOwn = /venv |virtualenv /.test(server.entry.setup ?? "");
  return mapCommands(server, (spec) => {
    const intoVenv = (word: string): string => {
      const path = resolve(spec.cwd, word);
      if (basename(dirname(path)) !== BIN || (makesItsOwn && isInside(root, path))) return word;
      const isInVenv = existsSync(
        join(
          path.replace(root, () => userRoot),
          "../../pyvenv.cfg",
        ),
      );
      const isOtherPython = isAbsolute(word) && /^(?:python|pip)[\d.]*$/.test(basename(word));
      return isInVenv || isOtherPython ? join(venv, BIN, basename(word)) : word;
    };
    const path = pathVariable(spec.env);
    const env = {
      ...spec.env,
      [path]: [join(venv, BIN), spec.env[path]].join(delimiter),
      VIRTUAL_ENV: venv,
      PIP_REQUIRE_VIRTUALENV: "1",
      UV_PROJECT_ENVIRONMENT: undefined,
      UV_SYSTEM_PYTHON: undefined,
      UV_NO_SYNC: undefined,
    };
    return { ...mapWords(spec, intoVenv), env };
  });
}
