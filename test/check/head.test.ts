import { expect, test } from "vitest";
import { runCheck } from "../../src/commands/check/run.js";
import { INVOICE, plain, SEARCH, WEATHER } from "../action/support/servers.js";
import { commit, git, tempRepo } from "../support/git.js";
import { cli, writeFiles } from "../support/run.js";

/** Two releases, a later commit and an uncommitted edit. */
function releases(filesFor, second = {}) {
  const cwd = tempRepo(filesFor([SEARCH, INVOICE]));
  git(cwd, "tag", "v1");
  const head = commit(cwd, { ...filesFor([SEARCH, WEATHER]), ...second });
  git(cwd, "tag", "-a", "v2", "-m", "Second");
  commit(cwd, filesFor([WEATHER]));
  writeFiles(cwd, filesFor([]));
  return { cwd, head };
}
const saved = (tools) => ({ "tools.json": tools });

test("--head compares two refs, each built from its own source, and leaves the checkout alone", async () => {
  const build = { "package.json": { scripts: { build: "cp server.mjs built.mjs" } } };
  const { cwd } = releases((tools) => ({ ...build, ...plain(tools) }));
  const args = ["check", "--base", "v1", "--head", "v2", "--format", "changelog", "--", "node", "built.mjs"];
  const { code, stdout } = await cli(args, { cwd });
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/Added\s+- `get_forecast`[\s\S]*Removed\s+- `get_invoice`/),
  ]);
  expect(stdout).not.toContain("search_documents");
  expect(git(cwd, "status", "--porcelain", "--ignored")).toBe("M server.mjs");
});

test("a saved list and `acceptChanges` are read at the head commit too", async () => {
  const config = (tool) => ({ "toolsurface.json": { acceptChanges: [{ tool, reason: "Intended." }] } });
  const { cwd, head } = releases(saved, config("get_invoice"));
  writeFiles(cwd, config("get_forecast"));
  const { commits, servers } = await runCheck({ cwd, file: "tools.json", base: "v1", head: "v2" });
  expect(commits.head).toBe(head);
  expect(servers[0].changes).toMatchObject([
    { tool: "get_invoice", accepted: true },
    { tool: "get_forecast", accepted: false },
  ]);
});

test.each([
  [{ head: "v3" }, "The head `v3` is not a commit"],
  [{ head: "" }, "is not a commit"],
  [{ file: "other.json" }, "no readable list at `other.json`"],
  [{ asBuilt: true }, "Give only one"],
  [{ file: undefined, server: { url: "http://127.0.0.1:9/mcp" } }, "does not work with a bare URL"],
])("%j is refused", async (options, message) => {
  const { cwd } = releases(saved);
  await expect(runCheck({ cwd, file: "tools.json", base: "v1", head: "v2", ...options })).rejects.toThrow(message);
});
