import { expect, test } from "vitest";
import { check, labels, manyTools } from "./support.js";

test("21 tools get one note", async () => {
  expect((await check(manyTools(21))).findings).toMatchObject([
    { level: "note", tools: [], message: expect.stringMatching(/21 tools.*more than 20/) },
  ]);
});

test("20 tools, or a budget of the user's own, get none", async () => {
  expect(labels(await check(manyTools(20)))).toEqual([]);
  expect(labels(await check(manyTools(21), { config: { budgets: { tools: 30 } } }))).toEqual([]);
});
