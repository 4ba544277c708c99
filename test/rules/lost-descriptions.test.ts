import { expect, test } from "vitest";
import { check, labels, manyTools, params, TEXT, tool } from "./support.js";

const DESCRIBED = params({ q: TEXT, timeout: { type: "number", description: "In seconds." } });
const BARE = params({ q: { type: "string" }, timeout: { type: "number" } });

test("an update that drops every description is one warning", async () => {
  const { findings } = await check(manyTools(10, BARE), { base: manyTools(10, DESCRIBED) });
  expect(findings).toMatchObject([
    { rule: "lost-descriptions", level: "warning", new: true, message: expect.stringContaining("20 parameters") },
  ]);
});

test("one of many may go, but not the only one", async () => {
  const [described, bare] = [TEXT, { type: "string" }].map((city) => tool("rain", params({ city })));
  const others = manyTools(2, DESCRIBED);
  expect(labels(await check([bare, ...others], { base: [described, ...others] }))).toEqual([
    "note undescribed-parameter",
  ]);
  expect(labels(await check([bare], { base: [described] }))).toEqual(["warning lost-descriptions"]);
});

test("removed parameters, and descriptions that moved into the docstring, are not lost", async () => {
  const base = manyTools(3, DESCRIBED);
  expect(labels(await check(manyTools(3), { base }))).toEqual([]);
  const moved = manyTools(3, { ...BARE, description: "Finds stations.\nq: Words.\ntimeout: In seconds." });
  expect(labels(await check(moved, { base }))).toEqual([]);
});
