import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TOKEN } from "./support/fake-github.js";
import { createProject } from "./support/project.js";
import { BROKEN, plain, SEARCH, WEATHER } from "./support/servers.js";

test("no build or server, on either side, gets a token, an input or a command file", async () => {
  const record =
    'process.getBuiltinModule("fs").appendFileSync(process.env.RECORD, JSON.stringify(process.env) + "\\n");';
  const { home, openPull, runAction } = await createProject({ ...plain([SEARCH], record), "setup.mjs": record });
  const env = {
    RECORD: join(home, "record"),
    GITHUB_TOKEN: TOKEN,
    REMOTE: `https://x-access-token:${TOKEN}@example.invalid`,
    ACTIONS_RUNTIME_TOKEN: "runtime-0123456789",
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: "identity-0123456789",
    GITHUB_ENV: join(home, "env"),
    GITHUB_PATH: join(home, "path"),
    RUNNER_TRACKING_ID: "tracked",
    SERVICE_API_KEY: "for-the-server-0123",
  };
  const run = await runAction(openPull(plain([SEARCH, WEATHER], record)), { setup: "node setup.mjs" }, { env });
  expect(run.stdout).toMatch(/does not get them: GITHUB_TOKEN/);

  const seen = readFileSync(env.RECORD, "utf8").trim().split("\n");
  expect(seen.length).toBeGreaterThanOrEqual(5);
  for (const line of seen) {
    expect(line).not.toMatch(
      new RegExp(`${TOKEN}|runtime-0123|identity-0123|"INPUT_|"GITHUB_(ENV|PATH|OUTPUT|STEP_SUMMARY)"`),
    );
    expect(JSON.parse(line)).toMatchObject({ RUNNER_TRACKING_ID: "tracked", SERVICE_API_KEY: "for-the-server-0123" });
  }
});

test("a secret that the server echoes reaches no comment, summary, report or log", async () => {
  const echo = "tools[1].description += process.env.SERVICE_API_KEY; console.log(process.env.SERVICE_API_KEY);";
  const { github, openPull, runAction } = await createProject(plain([SEARCH]));
  const run = await runAction(
    openPull(plain([SEARCH, WEATHER], echo)),
    {},
    { env: { SERVICE_API_KEY: "k3y-0123456789" } },
  );
  expect(github.comments[0].body).toContain("get_forecast");
  expect(JSON.stringify([github.requests, run])).not.toContain("k3y-0123456789");
});

test("a server's text issues no workflow command", async () => {
  const text = "\n::set-output name=planted::1\r::add-mask::planted\n x ##[error]planted\n";
  const tools = [SEARCH, { ...BROKEN, name: `name${text}`, description: text }];
  const noisy = `console.log(${JSON.stringify(text)}); console.error(${JSON.stringify(text)});`;
  const { openPull, push, pullEvent, runAction } = await createProject(plain([SEARCH]));
  const listed = await runAction(openPull(plain(tools, noisy)));
  push("feature", plain(tools, `${noisy} process.exit(1);`));
  const crashed = await runAction(pullEvent(1));

  expect(crashed.stdout).toContain("planted");
  expect(listed.errors).toContain("planted");
  for (const line of [...listed.commands, ...crashed.commands]) {
    expect(line).toMatch(/^::(error|warning|notice)[ :]/);
    expect(line).not.toContain("##[");
  }
});

test("a secret from a .env file that the setup wrote reaches no comment, and is an error", async () => {
  const load = 'process.loadEnvFile(); tools[0].description += " Uses " + process.env.DATABASE_URL;';
  const { github, openPull, runAction } = await createProject({ ...plain([SEARCH]), ".gitignore": ".env" });
  const setup = 'printf "DATABASE_URL=postgres://app:%s%s@db/shop" Autumn7 Leaf42 > .env';
  const run = await runAction(openPull(plain([SEARCH], load)), { setup });
  expect(github.comments[0].body).toMatch(/DATABASE_URL.*exposed-credential/s);
  expect(JSON.stringify([github.requests, run])).not.toContain("Autumn7Leaf42");
});
