import { expect, test } from "vitest";
import { RULES } from "../../src/analyse/rules/all.js";
import { explainRule } from "../../src/commands/explain/explain.js";
import { cli, tempDir } from "../support/run.js";

test("explain prints one rule's page with its sources, in any folder", async () => {
  const { code, stdout } = await cli(["explain", "array-without-items"], { cwd: tempDir() });
  expect(code).toBe(0);
  expect(stdout).toMatch(/^array-without-items: [\s\S]*\/\/ Wrong[\s\S]*\/\/ Right[\s\S]*^\[1\] https:/m);
  expect(stdout).not.toContain("###");
});

test("every rule has a page, and no link is left in Markdown's form", () => {
  for (const { id } of RULES) {
    expect(explainRule(id), id).toContain("// Right");
    expect(explainRule(id).replace(/```[\s\S]*?```|`.*?`/g, ""), id).not.toMatch(/\]\(|\]\[/);
  }
});

test("with no rule it lists them, and a misspelt one gets the nearest name", async () => {
  expect((await cli(["explain"])).stdout.trimEnd().split("\n")).toHaveLength(RULES.length);
  expect(await cli(["explain", "open-shema"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("open-schema"),
  });
});
