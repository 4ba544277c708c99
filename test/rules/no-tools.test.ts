import { expect, test } from "vitest";
import { check, checkServer, labels, tool } from "./support.js";

test("an empty list is a warning that nothing was checked", async () => {
  const { findings } = await checkServer("const listTools = () => ({ tools: [] });");
  expect(findings).toMatchObject([
    { rule: "no-tools", level: "warning", message: expect.stringMatching(/nothing was checked/) },
  ]);
});

test("it is new when the base had tools, and one tool is enough", async () => {
  expect((await check([], { base: [tool("rain")] })).findings).toMatchObject([{ rule: "no-tools", new: true }]);
  expect(labels(await check([tool("rain")]))).toEqual([]);
});
