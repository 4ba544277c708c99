import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, run, tempDir } from "../support/run.js";

test("the library's types compile in a strict project that has no other package", async () => {
  const cwd = tempDir({
    "package.json": { type: "module" },
    "use.ts": `import { type Config, runCheck } from "toolsurface";
export const config: Config = { rules: { "open-schema": "off" } };
const [server] = (await runCheck({ base: "main" })).servers;
export const tools: number = server.counts.tools;
// @ts-expect-error: a count is not a string, so the types are not \`any\`.
export const wrong: string = server.counts.tools;
`,
  });
  for (const path of ["package.json", "dist/index.d.ts", "dist/types"])
    cpSync(join(ROOT, path), join(cwd, "node_modules/toolsurface", path), { recursive: true });
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "use.ts"];
  const result = await run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), ...flags], { cwd });
  expect(result).toMatchObject({ code: 0, stdout: "" });
});
