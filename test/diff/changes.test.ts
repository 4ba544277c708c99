import { describe, expect, test } from "vitest";
import { analyseLists } from "../support/check.js";
import { changes, inputLines, lines, object, text, tool } from "./support.js";

const circle = object({ kind: { const: "circle" }, radius: { type: "number" } }, { required: ["kind"] });
const square = object({ kind: { const: "square" } }, { required: ["kind"] });

describe("a parameter", () => {
  test.each([
    [{ type: "number" }, { type: "integer" }, ["! changes the type of `p` from number to integer"]],
    [{ type: "integer" }, { type: "number" }, ["changes the type of `p` from integer to number"]],
    [text, { anyOf: [text, { type: "null" }] }, ["changes the type of `p` from string to string or null"]],
    [{ anyOf: [text, { type: "null" }] }, text, ["! changes the type of `p` from string or null to string"]],
    [{ type: ["string", "null"] }, { anyOf: [text, { type: "null" }] }, ["adds `anyOf` with 2 alternatives to `p`"]],
    [{ enum: ["a", "b"] }, { enum: ["b", "c"] }, ["! now allows `c` for `p`, instead of `a`"]],
    [{ enum: ["a", "b"] }, { enum: ["b", "a"] }, ["lists the values of `p` in another order"]],
    [text, { ...text, enum: ["a"] }, ["! now limits `p` to `a`"]],
    [{ enum: ["a"] }, text, ["no longer limits `p` to a list of values"]],
    [{ enum: ["a"] }, { enum: ["a"], minLength: 1 }, ["sets `minLength` of `p` to `1`"]],
    [{ maximum: 100 }, { maximum: 50 }, ["! changes `maximum` of `p` from `100` to `50`"]],
    [{ maximum: 50 }, { maximum: 100 }, ["changes `maximum` of `p` from `50` to `100`"]],
    [
      { type: "integer", exclusiveMinimum: 0 },
      { type: "integer", minimum: 1 },
      ["drops `exclusiveMinimum` of `p`", "sets `minimum` of `p` to `1`"],
    ],
    [{ type: "integer" }, { type: "integer", maximum: 2 ** 53 - 1 }, ["sets `maximum` of `p` to `9007199254740991`"]],
    [{ pattern: "^a" }, { pattern: "^b" }, ["! changes `pattern` of `p` from `^a` to `^b`"]],
    [{ default: 1 }, { default: "1" }, ['changes the default of `p` from `1` to `"1"`']],
    [{ description: "A" }, { description: "B" }, ["changes the description of `p`"]],
    [{ items: object({ a: text, b: text }) }, { items: object({ a: text }) }, ["! no longer takes `p[].b`"]],
    [{ type: "object" }, object({ a: text }), ["~ now takes the optional parameter `p.a`"]],
    [{ oneOf: [circle, square] }, { oneOf: [square] }, ["! drops an alternative (`circle`) from `p`"]],
    [{ oneOf: [square] }, { oneOf: [circle, square] }, ["adds an alternative (`circle`) to `p`"]],
    [
      { oneOf: [circle, square] },
      { oneOf: [square, { ...circle, required: ["kind", "radius"] }] },
      ["! now requires `p.radius`"],
    ],
    [
      { oneOf: [{ type: "integer" }] },
      { oneOf: [{ type: "integer" }, { minimum: 0 }] },
      ["! accepts fewer values for `p`", "adds an alternative (any) to `p`"],
    ],
  ])("%j to %j", (before, after, expected) => {
    expect(inputLines(object({ p: before }), object({ p: after }))).toEqual(expected);
  });
});

describe("an input schema", () => {
  const one = object({ a: text });
  test.each([
    [one, object({ a: text, b: text }), ["now takes the optional parameter `b`"]],
    [one, object({ a: text, b: text }, { required: ["b"] }), ["! now requires the new parameter `b`"]],
    [{ type: "object" }, one, ["now takes the optional parameter `a`"]],
    [object({ a: text, constructor: text }), one, ["! no longer takes `constructor`"]],
    [one, { ...one, required: ["a"] }, ["! now requires `a`"]],
    [{ ...one, required: ["a"] }, one, ["no longer requires `a`"]],
    [one, { ...one, additionalProperties: false }, ["~ closes the input schema with `additionalProperties: false`"]],
    [{ ...one, additionalProperties: false }, one, ["drops `additionalProperties: false` from the input schema"]],
    [one, { type: "object" }, ["! no longer takes any parameters"]],
    [one, { $ref: "#/$defs/in", $defs: { in: one } }, ["rewrites the input schema with the same meaning"]],
    [one, { allOf: [{ type: "object" }, one] }, ["rewrites the input schema with the same meaning"]],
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
        summary: "sets `maxLength` of `root.label` to `9`",
        breaking: true,
        tightened: false,
        accepted: false,
        target: "root.label",
        after: 9,
      },
    ]);
  });
});

describe("the rest of a tool", () => {
  const output = (properties, rest) => ({ outputSchema: object(properties, rest) });
  test.each([
    [output({ a: text, b: text }), output({ a: text }), ["! no longer returns `b`"]],
    [output({ a: text }), output({ a: text, b: text }, { required: ["b"] }), ["now returns `b`"]],
    [output({ a: text }, { required: ["a"] }), output({ a: text }), ["! no longer returns `a` in every result"]],
    [
      output({ a: text }),
      output({ a: { type: "number" } }),
      ["! changes the type of the output field `a` from string to number"],
    ],
    [output({ a: text }), {}, ["! loses the output schema"]],
    [{ annotations: { readOnlyHint: true } }, {}, ["! is no longer marked as read-only (`readOnlyHint` is gone)"]],
    [
      { annotations: { readOnlyHint: true } },
      { annotations: null },
      ["! is no longer marked as read-only (`readOnlyHint` is gone)"],
    ],
    [
      { annotations: {} },
      { annotations: { readOnlyHint: true } },
      ["is now marked as read-only (`readOnlyHint: true`)"],
    ],
    [{}, { execution: { taskSupport: "required" } }, ["! now requires callers to run it as a task"]],
    [{ title: "A" }, { title: "B" }, ["changes the title"]],
    [{ _meta: { a: 1 } }, { _meta: { a: 2 } }, ['changes `_meta` from `{"a":1}` to `{"a":2}`']],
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
  ])("%j is not %j", (before, after) => expect(lines([before], [after])).toEqual(["! is removed", "is new"]));
});

describe("the server", () => {
  const live = { tools: [], protocolVersion: "2026-07-28", instructions: "A", serverInfo: { version: "1" }, ttlMs: 0 };

  test("each field that differs is a change", () => {
    const next = { ...live, instructions: "B", serverInfo: { version: "2" }, ttlMs: 5, cacheScope: "public" };
    expect(lines(live, next)).toEqual([
      "changes its instructions",
      "changes its `version` from `1` to `2`",
      "changes `ttlMs` from `0` to `5`",
      "sets `cacheScope` to `public`",
    ]);
  });

  test("a bare list says nothing of the fields that it lacks", () => {
    expect([...lines([], live), ...lines(live, [])]).toEqual([]);
    expect(lines({ tools: [], ttlMs: 9 }, live)).toEqual(["changes `ttlMs` from `9` to `0`"]);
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
    "! no longer takes any parameters",
    "! is removed",
    "is new",
    "changes the description",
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
    expect(inputLines(before, after)).toEqual(["! changes the input schema, which is too complex to prove compatible"]);
  });

  test("one value dropped from 20,000 is named", () => {
    const [before, after] = [20_000, 19_999].map((length) => object({ p: { enum: range(length) } }));
    expect(inputLines(before, after)).toEqual(["! no longer allows `19999` for `p`"]);
  });

  test("10,000 tools with one description, each given a prefix, are each traced", () => {
    const named = (prefix) => range(10_000).map((at) => tool(`${prefix}job_${at}`, "Runs a job.", { id: text }));
    const found = changes(named(""), named("v2_").reverse());
    expect(found.filter((change) => change.after === `v2_${change.before}`)).toHaveLength(10_000);
  });
});
