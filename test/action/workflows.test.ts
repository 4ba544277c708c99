import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { git, tempRepo } from "../support/git.js";
import { ROOT, run, writeFiles } from "../support/run.js";
import { TOKEN } from "./support/fake-github.js";
import { createProject } from "./support/project.js";
import { plain, SEARCH, WEATHER } from "./support/servers.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const isInstalled = (program) => !spawnSync(program, ["--version"]).error;
const keysOf = (section) =>
  [
    ...read("action.yml")
      .split(`\n${section}:\n`)[1]
      .split("\n\n")[0]
      .matchAll(/^ {2}([\w-]+):/gm),
  ].map(([, key]) => key);

test("action.yml, the docs and the Action agree on inputs and outputs", async () => {
  const used = [...read("src/action/inputs.ts").matchAll(/getInput\("([\w-]+)"\)/g)].map(([, name]) => name);
  expect(new Set(used)).toEqual(new Set(keysOf("inputs")));
  const { firstPush, runAction } = await createProject(plain([SEARCH]));
  expect([...Object.keys((await runAction(firstPush)).outputs), "fix-pull-request"]).toEqual(keysOf("outputs"));
  const firstCells = read("docs/action.md")
    .match(/^\|[^|]+/gm)
    .join();
  for (const name of [...used, ...keysOf("outputs")]) expect(firstCells).toContain(`\`${name}\``);
});

test.runIf(isInstalled("actionlint"))("the example workflows pass actionlint", async () => {
  const examples = readdirSync(join(ROOT, "docs/examples")).map((name) => [name, read(`docs/examples/${name}`)]);
  examples.push(["shortest.yml", /```yaml\n([^`]+)```/.exec(read("docs/action.md"))[1]]);
  // As a local action, its inputs and outputs are checked too.
  const workflows = examples.map(([name, text]) => [
    `.github/workflows/${name}`,
    text.replace("OWNER/toolsurface@main", "./"),
  ]);
  const cwd = tempRepo({ ...Object.fromEntries(workflows), "action.yml": read("action.yml"), "dist/action.js": "" });
  expect(await run("actionlint", [], { cwd })).toMatchObject({ code: 0, stdout: "" });
});

test.runIf(isInstalled("act"))("under act, each matrix entry keeps one comment", async () => {
  const { github, home, openPull, checkOut } = await createProject(plain([SEARCH]));
  const event = openPull(plain([SEARCH, WEATHER]));
  const cwd = checkOut(event.sha);
  // act copies no empty folder, and git needs refs/.
  git(cwd, "update-ref", event.ref, "HEAD");
  for (const path of ["action.yml", "package.json", "dist"])
    cpSync(join(ROOT, path), join(cwd, ".action", path), { recursive: true });
  const workflow = read("docs/examples/matrix.yml")
    .replace("OWNER/toolsurface@main", "./.action")
    .replace("dist/index.js", "server.mjs");
  writeFiles(home, { "workflow.yml": workflow, "event.json": event.payload });
  const addresses = [
    `GITHUB_API_URL=${github.apiUrl}`,
    `GITHUB_SERVER_URL=${github.url}`,
    "GITHUB_REPOSITORY=owner/repo",
  ];
  const args = [
    ...[
      "pull_request",
      "-W",
      join(home, "workflow.yml"),
      "-e",
      join(home, "event.json"),
      "-s",
      `GITHUB_TOKEN=${TOKEN}`,
    ],
    ...[
      "-P",
      "ubuntu-latest=-self-hosted",
      "--no-cache-server",
      "--action-offline-mode",
      "--container-daemon-socket",
      "-",
    ],
    ...addresses.flatMap((setting) => ["--env", setting]),
  ];
  const env = { ACT_DISABLE_VERSION_CHECK: "1", HOME: home, XDG_CACHE_HOME: join(home, "cache") };
  for (const _ of ["first run", "rerun"]) expect(await run("act", args, { cwd, env })).toMatchObject({ code: 0 });
  expect(github.writes()).toEqual(["issues/create-comment", "issues/create-comment"]);
  expect(github.comments.map(({ body }) => /\(`(\w+)`\)\n/.exec(body)[1]).sort()).toEqual(["admin", "reader"]);
});
