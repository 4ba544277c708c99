// A script can start anything, so we also inspect a running server's processes to see which checkout's code they run.
import { statSync } from "node:fs";
import { basename, delimiter, isAbsolute, join, resolve } from "node:path";
import type { Target } from "../../model/server.js";
import type { UntiedError } from "../../shared/errors.js";
import { isInside, realPath } from "../../shared/paths.js";
import type { Place } from "./copy.js";
import { processTree, type Running } from "./processes.js";
import { DATA_FILE, untied } from "./tie.js";
import { wordsOf } from "./words.js";

const SHELL = /^(?:(?:ba|da|z|k)?sh|busybox)$/;
const SCRIPT_RUNNER = /^(?:node(?:js)?|bun|deno)(?:\.exe)?$/;
const INTERPRETER = /^(?:python|pypy|ruby|php|perl|java|dotnet)[\d.]*$/i;
const TAKES_VALUE = /^(?:-r|--require|--import|--(?:experimental-)?loader|--env-file|-X|-W|-I)$/;
const RUNS_NO_FILE = /^(?:-[mcep]|--eval|-cp|-classpath)$/;
const DEPENDENCY = /[\\/](?:node_modules|\.?venv|\.yarn)[\\/]/;
/** These build the project and then run it from a folder of their own. */
const BUILDS_ELSEWHERE = /^(?:cargo|hatch|pipenv|poetry|pdm|bazel|nix|swift|stack|cabal)$/;
const TAKES_FOLDER = /^--(?:from|with|with-editable|spec)$/;

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The file of `python -m NAME`. For an installed module, it returns the interpreter instead, if that was started by its
 * path.
 */
function moduleFile(name: string, { args: [python = ""], pythonPath = "" }: Running, cwd: string): string | undefined {
  const paths = ["", ...pythonPath.split(delimiter)].map((dir) => resolve(cwd, dir, ...name.split(".")));
  const file = paths.flatMap((path) => [`${path}.py`, join(path, "__main__.py")]).find(isFile);
  return file ?? (isAbsolute(python) ? python : undefined);
}

/** The file whose code a process runs, if its arguments tell. */
function codeOf(running: Running, cwd: string): string | undefined {
  const { program, args } = running;
  const name = basename(program);
  if (![SHELL, SCRIPT_RUNNER, INTERPRETER].some((kind) => kind.test(name)))
    return isAbsolute(program) ? program : undefined;
  const at = args.findIndex(
    (arg, index) =>
      index > 0 &&
      (RUNS_NO_FILE.test(arg) || (!arg.startsWith("-") && arg !== "run" && !TAKES_VALUE.test(args[index - 1] ?? ""))),
  );
  if (args[at] === "-m" && /^python/i.test(name) && running.cwd) return moduleFile(args[at + 1] ?? "", running, cwd);
  const script = resolve(cwd, args[at] ?? ".");
  return [script, `${script}.js`].find(isFile);
}

/** Why the running server, whose first process is `pid`, does not run this side's code. */
export function findEscape(pid: number, target: Target, { root, userRoot }: Place): UntiedError | undefined {
  const tree = processTree(pid);
  const [first] = tree;
  if (!first) return undefined;
  const cwdOf = (each: Running): string => each.cwd ?? target.cwd;
  const code = (each: Running): string | undefined => codeOf(each, cwdOf(each));
  const isOurs = (path: string): boolean =>
    isInside(root, realPath(path) ?? path) || (isInside(root, path) && DEPENDENCY.test(path) && !isUsers(path));
  const isUsers = (path: string): boolean => {
    const real = realPath(path) ?? path;
    return root !== userRoot && isInside(userRoot, real) && !DEPENDENCY.test(real.slice(userRoot.length));
  };
  if (tree.some((each) => isUsers(code(each) ?? cwdOf(each))))
    return untied("A link or a script leads the command back to your checkout, so both sides would run the same code.");

  // A runner such as tsx gets our file as an argument. Python's runners take `module:name`.
  const runsOurs = (each: Running): boolean =>
    [
      code(each),
      ...each.args.slice(1).map((arg) =>
        resolve(
          cwdOf(each),
          arg.replace(/^([\w./]+?)(?:\.py)?:\w+$/, (_, name) => `${name.replaceAll(/\b\.\b/g, "/")}.py`),
        ),
      ),
    ].some((path) => path !== undefined && isFile(path) && isOurs(path) && !DATA_FILE.test(path));
  const buildsOurs = (each: Running): boolean =>
    (basename(each.program) === "go" && each.args.includes("run") && !each.args.some((arg) => /\w@\w/.test(arg))) ||
    each.args.some(
      (arg, at) => TAKES_FOLDER.test(each.args[at - 1] ?? "") && /^[./]/.test(arg) && isOurs(resolve(cwdOf(each), arg)),
    );
  if (tree.some(buildsOurs) || wordsOf(target).some((word) => BUILDS_ELSEWHERE.test(basename(word)))) return undefined;

  // Find the server by following stdin down through launchers. Stop at the server, since in Python and Go its helper
  // processes inherit stdin too.
  const isLauncher = (each: Running): boolean =>
    !runsOurs(each) ||
    Boolean(each.isWaiting) ||
    [SHELL, SCRIPT_RUNNER].some((kind) => kind.test(basename(each.program)));
  let server = first;
  for (const each of tree)
    if (each.parent === server.pid && each.input !== undefined && each.input === first.input && isLauncher(server))
      server = each;
  // A proxy does not pass stdin on, and starts the real server as a descendant.
  const below = [server];
  for (const { pid: parent } of below) below.push(...tree.filter((each) => each.parent === parent));
  const file = code(server);
  if (file === undefined || below.some((each) => runsOurs(each) || code(each) === undefined)) return undefined;
  return untied(
    "The command starts a program that is installed outside this repository, so both sides would run the same code.",
  );
}
