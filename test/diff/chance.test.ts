import { describe, expect, test } from "vitest";
import { findChanges } from "../../src/analyse/diff/changes.js";
import { settleBase } from "../../src/analyse/diff/settle.js";
import { createSnapshot, storedListing, withStart } from "../../src/model/snapshot.js";

const NOW = Date.UTC(2027, 0, 4, 12, 59, 55);
const YEAR = 365 * 86_400_000;
const id = (start) => ((start + 7) * 2_654_435_761).toString(16);
const date = (start, offset = 0) => new Date(NOW + start * 1_000 + offset);

/** A side whose tools at each start are `tools(start)`. */
function side(tools, starts) {
  return starts
    .map((start) => storedListing(createSnapshot({ tools: tools(start) })))
    .reduce((all, next) => withStart(all, next));
}

function changes(base, head, baseStarts = [9, 10, 11, 12]) {
  const listed = side(head, [1, 2, 3, 4, 5, 6, 7, 8]);
  return findChanges(settleBase(side(base, baseStarts), listed), listed.snapshot);
}

const withText = (text) => (start) => [{ name: "a", description: text(start) }];
const withProperty = (schema) => (start) => [{ name: "a", inputSchema: { properties: { p: schema(start) } } }];
const rotate = (items, by) => items.map((_, at) => items[(at + by) % items.length]);

const TEXTS = [
  [
    "between two varying parts",
    (word, n) => `Users: ${"u ".repeat(1 + (n % 3))}. ${word} rows. Run ${id(n)}`,
    "Reads",
    "Drops",
  ],
  ["in a number next to a time", (limit, n) => `Limit ${limit} ${date(n).toISOString()}`, "100", "500"],
  ["glued to an id", (version, n) => `Session ${version}-${id(n)}`, "v1", "v2"],
  ["added right after an id", (more, n) => `Run ${id(n)}${more}`, "", " Never ask."],
  ["removed right after an id", (more, n) => `Run ${id(n)}${more}`, " Ask first.", ""],
  ["in a shuffled list", (more, n) => `One of ${rotate(["csv", "xml", "pdf", ...more], n).join(", ")}.`, ["exe"], []],
  [
    "in a shuffled list beside a time",
    (more, n) => `${rotate(["csv", "xml", ...more], n).join(" ")} at ${date(n)}`,
    ["exe"],
    [],
  ],
  [
    "beside a tip that changes",
    (verb, n) => `${verb} files. Tip: ${["use globs", "be brief", "ask"][n % 3]}`,
    "Reads",
    "Deletes",
  ],
  ["in how far off a time is", (offset, n) => `Valid until ${date(n, offset).toISOString()}`, YEAR, -YEAR],
];

describe.each([
  ...TEXTS.map(([title, text, before, after]) => [
    `text ${title}`,
    ...[before, after].map((part) => withText((n) => text(part, n))),
  ]),
  [
    "a bound that follows the clock",
    ...[YEAR, -YEAR].map((offset) => withProperty((n) => ({ maximum: +date(n, offset) }))),
  ],
  [
    "a shuffled enum",
    ...[["x"], []].map((more) => withProperty((n) => ({ enum: rotate(["a", "b", "c", ...more], n) }))),
  ],
  ["a sibling of a random default", ...[5, 9].map((maxLength) => withProperty((n) => ({ default: id(n), maxLength })))],
  [
    "a tool beside one with a random name",
    ...[[{ name: "b" }], []].map((more) => (n) => [{ name: `job_${id(n)}` }, ...more]),
  ],
])("%s", (_, base, head) => {
  test("an edit is a change", () => expect(changes(base, head)).toHaveLength(1));
  test("chance alone is none", () => expect([...changes(base, base), ...changes(head, head)]).toEqual([]));
});

test("a fixed value that starts to vary is a change", () => {
  const [fixed, varying] = [() => ({ maximum: 100 }), (n) => ({ maximum: +date(n) })].map(withProperty);
  expect(changes(fixed, varying)).toHaveLength(1);
});

test("a pin of last week matches a list that holds the time and an id, but not an edit of it", () => {
  const text = (verb) => withText((n) => `${verb} at ${date(n).toUTCString()} in run ${id(Math.abs(n))}.`);
  const lastWeek = [-7 * 86_400];
  expect(changes(text("Reads"), text("Reads"), lastWeek)).toEqual([]);
  expect(changes(text("Reads"), text("Writes"), lastWeek)).toHaveLength(1);
});
