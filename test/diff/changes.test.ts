import { describe, expect, test } from "vitest";
import { findChanges, toSnapshot } from "../../src/index.js";
import { analyseLists } from "../support/check.js";

const changes = (before, after) => findChanges(toSnapshot(before), toSnapshot(after));
/** Each change as its summary, with `!` before a breaking one. */
const lines = (before, after) =>
  changes(before, after).map(({ breaking, summary }) => (breaking ? "! " : "") + summary);

const text = { type: "string" };
const object = (properties, rest = {}) => ({ type: "object", properties, ...rest });
const tool = (name, description, properties = {}, rest = {}) => ({
  name,
  description,
  inputSchema: object(properties),
  ...rest,
});
const inputLines = (before, after) => lines([{ name: "t", inputSchema: before }], [{ name: "t", inputSchema: after }]);
const circle = object({ kind: { const: "circle" }, radius: { type: "number" } }, { required: ["kind"] });
const square = object({ kind: { const: "square" } }, { required: ["kind"] });

describe("a parameter", () => {
  test.each([
    [{ type: "number" }, { type: "integer" }, ["! parameter `p` changed type from number to integer"]],
    [{ type: "integer" }, { type: "number" }, ["parameter `p` changed type from integer to number"]],
    [text, { anyOf: [text, { type: "null" }] }, ["parameter `p` changed type from string to string or null"]],
    [{ anyOf: [text, { type: "null" }] }, text, ["! parameter `p` changed type from string or null to string"]],
    [
      { type: ["string", "null"] },
      { anyOf: [text, { type: "null" }] },
      ["parameter `p` must now fit one of 2 alternatives"],
    ],
    [
      { enum: ["a", "b"] },
      { enum: ["b", "c"] },
      ["! parameter `p` no longer allows `a`", "parameter `p` now also allows `c`"],
    ],
    [{ enum: ["a", "b"] }, { enum: ["b", "a"] }, ["parameter `p` lists its values in another order"]],
    [text, { ...text, enum: ["a"] }, ["! parameter `p` is now limited to `a`"]],
    [{ enum: ["a"] }, text, ["parameter `p` is no longer limited to a list of values"]],
    [{ enum: ["a"] }, { enum: ["a"], minLength: 1 }, ["`minLength` of parameter `p` set to `1`"]],
    [{ maximum: 100 }, { maximum: 50 }, ["! `maximum` of parameter `p` changed from `100` to `50`"]],
    [{ maximum: 50 }, { maximum: 100 }, ["`maximum` of parameter `p` changed from `50` to `100`"]],
    [
      { type: "integer", exclusiveMinimum: 0 },
      { type: "integer", minimum: 1 },
      ["`exclusiveMinimum` of parameter `p` removed", "`minimum` of parameter `p` set to `1`"],
    ],
    [
      { type: "integer" },
      { type: "integer", maximum: 2 ** 53 - 1 },
      ["`maximum` of parameter `p` set to `9007199254740991`"],
    ],
    [{ pattern: "^a" }, { pattern: "^b" }, ["! `pattern` of parameter `p` changed from `^a` to `^b`"]],
    [{ default: 1 }, { default: "1" }, ['`default` of parameter `p` changed from `1` to `"1"`']],
    [{ description: "A" }, { description: "B" }, ["description of parameter `p` edited"]],
    [{ items: object({ a: text, b: text }) }, { items: object({ a: text }) }, ["! parameter `p[].b` removed"]],
    [{ type: "object" }, object({ a: text }), ["! optional parameter `p.a` added"]],
    [{ oneOf: [circle, square] }, { oneOf: [square] }, ["! parameter `p` lost an alternative (`circle`)"]],
    [{ oneOf: [square] }, { oneOf: [circle, square] }, ["parameter `p` gained an alternative (`circle`)"]],
    [
      { oneOf: [circle, square] },
      { oneOf: [square, { ...circle, required: ["kind", "radius"] }] },
      ["! parameter `p.radius` is now required"],
    ],
    [
      { oneOf: [{ type: "integer" }] },
      { oneOf: [{ type: "integer" }, { minimum: 0 }] },
      ["! parameter `p` accepts fewer values", "parameter `p` gained an alternative (any)"],
    ],
  ])("%j to %j", (before, after, expected) => {
    expect(inputLines(object({ p: before }), object({ p: after }))).toEqual(expected);
  });
});

describe("an input schema", () => {
  const one = object({ a: text });
  test.each([
    [one, object({ a: text, b: text }), ["optional parameter `b` added"]],
    [one, object({ a: text, b: text }, { required: ["b"] }), ["! required parameter `b` added"]],
    [{ type: "object" }, one, ["optional parameter `a` added"]],
    [object({ a: text, constructor: text }), one, ["! parameter `constructor` removed"]],
    [one, { ...one, required: ["a"] }, ["! parameter `a` is now required"]],
    [{ ...one, required: ["a"] }, one, ["parameter `a` is now optional"]],
    [one, { ...one, additionalProperties: false }, ["! input schema closed (`additionalProperties: false` added)"]],
    [{ ...one, additionalProperties: false }, one, ["input schema opened (`additionalProperties: false` dropped)"]],
    [one, { type: "object" }, ["! lost all its parameters"]],
    [one, { $ref: "#/$defs/in", $defs: { in: one } }, ["input schema rewritten with the same meaning"]],
    [one, { allOf: [{ type: "object" }, one] }, ["input schema rewritten with the same meaning"]],
  ])("%j to %j", (before, after, expected) => expect(inputLines(before, after)).toEqual(expected));

  test("an edit behind a recursive $ref is reported once, at the parameter that reaches it", () => {
    const tree = (label) =>
      object(
        { root: { $ref: "#/$defs/node" } },
        { $defs: { node: object({ children: { type: "array", items: { $ref: "#/$defs/node" } }, label }) } },
      );
    const found = changes(
      [{ name: "t", inputSchema: tree(text) }],
      [{ name: "t", inputSchema: tree({ ...text, maxLength: 9 }) }],
    );
    expect(found).toEqual([
      {
        tool: "t",
        kind: "edited",
        path: "inputSchema.properties.root.properties.label.maxLength",
        summary: "`maxLength` of parameter `root.label` set to `9`",
        breaking: true,
        tightened: false,
        accepted: false,
        after: 9,
      },
    ]);
  });
});

describe("the rest of a tool", () => {
  const output = (properties, rest) => ({ outputSchema: object(properties, rest) });
  test.each([
    [output({ a: text, b: text }), output({ a: text }), ["! output field `b` removed"]],
    [output({ a: text }), output({ a: text, b: text }, { required: ["b"] }), ["output field `b` added"]],
    [output({ a: text }, { required: ["a"] }), output({ a: text }), ["! output field `a` may now be absent"]],
    [output({ a: text }), output({ a: { type: "number" } }), ["! output field `a` changed type from string to number"]],
    [output({ a: text }), {}, ["! output schema removed"]],
    [{ annotations: { readOnlyHint: true } }, {}, ["! no longer read-only"]],
    [{ annotations: { readOnlyHint: true } }, { annotations: null }, ["! no longer read-only"]],
    [{ annotations: {} }, { annotations: { readOnlyHint: true } }, ["annotation `readOnlyHint` set to `true`"]],
    [{}, { execution: { taskSupport: "required" } }, ["! must now be called as a task"]],
    [{ title: "A" }, { title: "B" }, ["title edited"]],
    [{ _meta: { a: 1 } }, { _meta: { a: 2 } }, ["`_meta` changed"]],
  ])("%j to %j", (before, after, expected) => {
    const [old, current] = [before, after].map((fields) => [tool("t", "Text", {}, fields)]);
    expect(lines(old, current)).toEqual(expected);
    expect(changes(old, current).map(({ kind }) => kind)).toEqual(["metadata"]);
  });
});

describe("renames", () => {
  const id = { id: text };
  test.each([
    [tool("get_user", "Get one user by id", id), tool("lookup_account", "Get one user by id", id)],
    [tool("getUser", "Get a user", id), tool("get_user", "Returns a profile", {})],
    [tool("search", "Search the wiki's pages", id), tool("search_wiki", "Search the wiki's pages by keyword", id)],
    [tool("fetch_page", "", id), tool("get_page", "", id)],
  ])("%j lives on as %j", (before, after) => {
    const found = changes([before], [after]);
    expect(found).toContainEqual(
      expect.objectContaining({ tool: after.name, kind: "renamed", breaking: true, before: before.name }),
    );
    expect(found.filter(({ kind }) => kind === "added" || kind === "removed")).toEqual([]);
  });

  test.each([
    [tool("create_user", "Create a user", id), tool("delete_user", "Delete a user", id)],
    [tool("create_user", "", id), tool("delete_user", "", id)],
    [
      tool("list_issues", "List open issues in a repository", id),
      tool("list_tags", "List open tags in a repository", id),
    ],
    [
      tool("star_repo", "Star one repository on behalf of the signed-in user, given its owner and its name", id),
      tool("fork_repo", "Fork one repository on behalf of the signed-in user, given its owner and its name", id),
    ],
  ])("%j is not %j", (before, after) => expect(lines([before], [after])).toEqual(["! removed", "added"]));
});

describe("the server", () => {
  const live = { tools: [], protocolVersion: "2026-07-28", instructions: "A", serverInfo: { version: "1" }, ttlMs: 0 };

  test("each field that differs is a change", () => {
    const next = { ...live, instructions: "B", serverInfo: { version: "2" }, ttlMs: 5, cacheScope: "public" };
    expect(lines(live, next)).toEqual([
      "server instructions edited",
      "server `version` changed from `1` to `2`",
      "`ttlMs` changed from `0` to `5`",
      "`cacheScope` set to `public`",
    ]);
  });

  test("a bare list says nothing of the fields that it lacks", () => {
    expect([...lines([], live), ...lines(live, [])]).toEqual([]);
    expect(lines({ tools: [], ttlMs: 9 }, live)).toEqual(["`ttlMs` changed from `9` to `0`"]);
  });

  test("a pin catches metadata, and breaking is narrower", async () => {
    const [base, head] = ["A", "B"].map((title) => [tool("get_user", "Gets a user.", {}, { title })]);
    const exitCode = async (list, failOn) => (await analyseLists(list, { base, failOn })).code;
    expect([await exitCode(base, "change"), await exitCode(head, "change"), await exitCode(head, "breaking")]).toEqual([
      0, 1, 0,
    ]);
  });
});

test("a tool that lost all its parameters comes first, then what breaks", () => {
  const before = [tool("a", "One"), tool("b", "Two"), tool("c", "Three", { x: text })];
  expect(lines(before, [tool("a", "Uno"), tool("c", "Three"), tool("d", "Four")])).toEqual([
    "! lost all its parameters",
    "! removed",
    "added",
    "description edited",
  ]);
});

describe("large input", () => {
  const range = (length) => Array.from({ length }, (_, at) => at);
  const chain = (length, link, last) => ({
    ...object({ p: { $ref: "#/$defs/0" } }),
    $defs: [...range(length).map((at) => link({ $ref: `#/$defs/${at + 1}` })), last],
  });

  test.each([
    ["properties", (next) => object({ a: next, b: { ...next } })],
    ["alternatives", (next) => ({ anyOf: [next, { ...next }] })],
    ["allOf", (next) => ({ allOf: [next, { ...next }] })],
  ])("$refs that fan out 2^60 times through %s get the right verdict", (_, link) => {
    const [narrow, wide] = [{ ...text, maxLength: 1 }, text].map((last) => chain(60, link, last));
    const isBreaking = (line) => line.startsWith("!");
    expect(inputLines(wide, narrow).filter(isBreaking)).toEqual([expect.stringContaining("`maxLength`")]);
    expect(inputLines(narrow, wide).filter(isBreaking)).toEqual([]);
  });

  test("a chain of $refs too long to follow is never called compatible", () => {
    const [before, after] = [text, { type: "number" }].map((last) => chain(20_000, (next) => object({ next }), last));
    expect(inputLines(before, after)).toEqual(["! input schema changed, and is too intricate to prove compatible"]);
  });

  test("one value dropped from 20,000 is named", () => {
    const [before, after] = [20_000, 19_999].map((length) => object({ p: { enum: range(length) } }));
    expect(inputLines(before, after)).toEqual(["! parameter `p` no longer allows `19999`"]);
  });

  test("10,000 tools with one description, each given a prefix, are each traced", () => {
    const named = (prefix) => range(10_000).map((at) => tool(`${prefix}job_${at}`, "Runs a job.", { id: text }));
    const found = changes(named(""), named("v2_").reverse());
    expect(found.filter((change) => change.after === `v2_${change.before}`)).toHaveLength(10_000);
  });
});
