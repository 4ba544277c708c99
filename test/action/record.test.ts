import { expect, test } from "vitest";
import { findChanges } from "../../src/analyse/diff/changes.js";
import { changeId } from "../../src/github/accept/record.js";
import { createSnapshot } from "../../src/model/snapshot.js";

const text = { type: "string" };
const letters = (list) => ({ type: "string", enum: [...list] });
const list = (properties, required = []) =>
  createSnapshot({
    tools: [
      { name: "find", inputSchema: { type: "object", properties: { a: text, b: text, ...properties }, required } },
    ],
  });
const BASE = list({ c: letters("abcdefghijklmnop") });
const breaks = (head) =>
  findChanges(BASE, head)
    .filter(({ breaking }) => breaking)
    .map(changeId);
const c = letters("abcdefghijklmnop");

test.each([
  ["another parameter becomes required", list({ c }, ["a"]), list({ c }, ["a", "b"]), 1],
  ["the enum gains a value", list({ c: letters("ab") }), list({ c: letters("abz") }), 0],
  ["the enum loses another value in place of one", list({ c: letters("op") }), list({ c: letters("np") }), 1],
  [
    "a new parameter's description is edited",
    list({ c, d: text }, ["d"]),
    list({ c, d: { ...text, description: "D" } }, ["d"]),
    0,
  ],
  ["a new parameter's type is edited", list({ c, d: text }, ["d"]), list({ c, d: { type: "number" } }, ["d"]), 1],
])("the breaks that need the label again when %s", (_, labelled, later, count) => {
  const accepted = breaks(labelled);
  expect(accepted).toHaveLength(1);
  expect(breaks(later).filter((id) => !accepted.includes(id))).toHaveLength(count);
});
