// These fake the platform, with sh in the place of cmd.exe. They show which calls are made, not what Windows does.
import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ROOT, run, tempDir } from "../support/run.js";

async function onWindows(line, afterStart) {
  const cwd = tempDir({ taskkill: '#!/bin/sh\ntouch killed; kill -9 "$2"\n' });
  chmodSync(join(cwd, "taskkill"), 0o755);
  const script = `
    await import("${import.meta.resolve("tsx/esm/api")}").then(({ register }) => register());
    Object.defineProperty(process, "platform", { value: "win32" });
    const { startChild } = await import("${pathToFileURL(join(ROOT, "src/shared/process/child.ts"))}");
    const child = startChild({ command: ${JSON.stringify(line)}, cwd: ".", env: process.env });
    ${afterStart};
    await child.stop();`;
  const env = { comspec: "/bin/sh", PATH: `${cwd}:${process.env.PATH}` };
  const { stdout, stderr } = await run(process.execPath, ["--input-type=module", "-e", script], { cwd, env });
  return { output: stdout + stderr, wasKilled: existsSync(join(cwd, "killed")) };
}

test("a shell line that exits with 1 is reported so, and its id is not killed afterwards", async () => {
  expect(await onWindows("exit 1", "console.log((await child.ended).phrase)")).toEqual({
    output: "exited with code 1\n",
    wasKilled: false,
  });
});

test("a process that still runs is ended with taskkill", async () => {
  expect(await onWindows("exec sleep 100", "")).toEqual({ output: "", wasKilled: true });
});
