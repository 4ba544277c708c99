// Git's part in a copy. Unlike `git worktree`, this leaves nothing in the user's repository and shares no hooks with it.
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join, posix } from "node:path";
import { describeError, ToolsurfaceError } from "../../shared/errors.js";
import type { Log } from "../../shared/log.js";
import type { Env } from "../../shared/process/command.js";
import { git } from "../../shared/process/git.js";
import { quote } from "../../shared/text/quote.js";
import { forLog } from "../../shared/text/redact.js";
import { isRepository, listFiles } from "./checkout-files.js";

const NO_SIDE_EFFECTS = [
  `core.hooksPath=${devNull}`,
  "core.fsmonitor=false",
  "core.splitIndex=false",
  "index.sparse=false",
  "submodule.recurse=false",
].flatMap((setting) => ["-c", setting]);

export interface GitAccess {
  /** Variables with which git can fetch what a partial clone or a submodule lacks. */
  gitEnv?: Env;
  log?: Log;
}

/**
 * Makes `copy` a repository that borrows the objects, refs and settings of `root`, since builds often ask git for a
 * version. Returns the commit that it is at: `commit`, else that of `root`, if it has one yet.
 */
async function borrowRepository(root: string, copy: string, commit?: string): Promise<string | undefined> {
  const [source, listed] = await Promise.all([
    git(root, ["rev-parse", "--path-format=absolute", "--git-common-dir"]),
    git(root, ["show-ref", "--head"]).catch(() => ""),
  ]);
  const head = commit ?? /^(\w+) HEAD$/m.exec(listed)?.[1];
  const gitDir = join(copy, ".git");
  for (const folder of ["objects/info", "refs", "hooks"]) mkdirSync(join(gitDir, folder), { recursive: true });
  const files = {
    HEAD: [head ?? "ref: refs/heads/main"],
    "objects/info/alternates": [join(source, "objects")],
    "packed-refs": listed.match(/^\w+ refs\/.*/gm) ?? [],
    config: [
      `[include]\npath = ${JSON.stringify(join(source, "config"))}`,
      `[core]\nrepositoryformatversion = 1\nbare = false\nfsmonitor = false\nsparseCheckout = false`,
      `hooksPath = ${JSON.stringify(join(gitDir, "hooks"))}`,
      ...(head?.length === 64 ? ["[extensions]\nobjectFormat = sha256"] : []),
    ],
  };
  for (const [name, lines] of Object.entries(files))
    writeFileSync(join(gitDir, name), lines.map((line) => `${line}\n`).join(""));
  if (existsSync(join(source, "shallow"))) copyFileSync(join(source, "shallow"), join(gitDir, "shallow"));
  return head;
}

/** Gives a copy of the work tree the history of `root`. */
export async function addHistory(root: string, copy: string): Promise<void> {
  if (await borrowRepository(root, copy)) await git(copy, [...NO_SIDE_EFFECTS, "read-tree", "HEAD"]).catch(() => {});
}

async function checkOutSubmodule(source: string, copy: string, commit: string, access: GitAccess): Promise<Tree> {
  const fetch = ["fetch", "--quiet", "--no-tags", "--no-auto-gc", "--no-recurse-submodules"];
  await git(source, ["cat-file", "-e", commit], { env: access.gitEnv }).catch(async () => {
    const depth = (await git(source, ["rev-parse", "--is-shallow-repository"])) === "true" ? ["--depth=1"] : [];
    await git(source, [...NO_SIDE_EFFECTS, ...fetch, ...depth, "origin", commit], { env: access.gitEnv });
  });
  return checkOutCommit(source, copy, commit, access);
}

export interface Tree {
  files: string[];
  /** Those of the files that are symbolic links. */
  links: string[];
}

/** Writes a commit's files into `copy` as git would in `root`: with its filters, its sparse patterns and its submodules. */
export async function checkOutCommit(root: string, copy: string, commit: string, access: GitAccess): Promise<Tree> {
  await borrowRepository(root, copy, commit);
  const env = { ...access.gitEnv, GIT_INDEX_FILE: join(copy, ".git/index") };
  await git(root, [`--work-tree=${copy}`, ...NO_SIDE_EFFECTS, "read-tree", "--reset", "-u", commit], { env });

  const tree: Tree = { files: [], links: [] };
  for (const line of await listFiles(copy, ["--stage"])) {
    const [, mode, id = "", path = ""] = /^(\d+) (\w+) \d\t(.*)$/s.exec(line) ?? [];
    if (mode === "120000") tree.links.push(path);
    if (mode !== "160000") tree.files.push(path);
    else if (isRepository(join(root, path))) {
      const inner = await checkOutSubmodule(join(root, path), join(copy, path), id, access).catch((error) => {
        throw new ToolsurfaceError(
          `The submodule ${quote(path)} could not be checked out. Give git access to its repository; in the Action, that takes a \`github-token\` which can read it.`,
          describeError(error),
        );
      });
      for (const kind of ["files", "links"] as const)
        for (const file of inner[kind]) tree[kind].push(posix.join(path, file));
    } else if (!existsSync(join(root, path)) && existsSync(join(copy, path))) {
      // The change removes this submodule. One that the checkout has left empty stays empty on both sides.
      const update = [...NO_SIDE_EFFECTS, "submodule", "update", "--init", "--recursive", "--", path];
      await git(copy, update, { env: access.gitEnv }).catch((error) =>
        access.log?.info(forLog(`The submodule ${quote(path)} is left out. ${describeError(error)}`)),
      );
    }
  }
  return tree;
}
