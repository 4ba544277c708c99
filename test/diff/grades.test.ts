import { describe, expect, test } from "vitest";
import { analyseLists } from "../support/check.js";
import { changes, object, text } from "./support.js";

function gradeOf(before, after) {
  const found = changes([{ name: "t", inputSchema: before }], [{ name: "t", inputSchema: after }]);
  if (found.some(({ breaking }) => breaking)) return "breaking";
  return found.some(({ tightened }) => tightened) ? "tightened" : "compatible";
}

const number = { type: "number" };
const array = { type: "array" };
const freeForm = { type: "object" };
const closed = { additionalProperties: false };
const says = (description, schema = text) => ({ ...schema, description });

describe("a parameter that gains a constraint", () => {
  test.each([
    ["tightened", "body", text, { minLength: 1 }],
    ["breaking", "body", text, { minLength: 8 }],
    ["breaking", "body", { ...text, minLength: 1 }, { minLength: 2 }],
    ["breaking", "body", { ...text, default: "" }, { minLength: 1 }],
    ["breaking", "body", says("Pass an empty string to clear it."), { minLength: 1 }],
    ["breaking", "body", text, { maxLength: 200 }],
    ["tightened", "body", text, { maxLength: 65_536 }],
    ["tightened", "labels", array, { minItems: 1 }],
    ["tightened", "commentId", number, { minimum: 1 }],
    ["tightened", "commentId", number, { exclusiveMinimum: 0 }],
    ["breaking", "commentId", number, { minimum: 10 }],
    ["tightened", "offset", number, { minimum: 0 }],
    ["breaking", "offset", number, { minimum: 1 }],
    ["breaking", "limit", says("Use 0 for no limit.", number), { minimum: 1 }],
    ["breaking", "limit", number, { maximum: 100 }],
    ["tightened", "limit", says("Results per page (max 100).", number), { maximum: 100 }],
    ["tightened", "limit", says("Results per page (1-1,000).", number), { minimum: 1, maximum: 1000 }],
    ["breaking", "limit", says("Results per page (max 100).", number), { maximum: 50 }],
    ["breaking", "limit", says("Maximum number of results. Defaults to 50.", number), { maximum: 50 }],
    ["tightened", "comment_id", number, { type: "integer" }],
    ["breaking", "price", number, { type: "integer" }],
    ["tightened", "filter", {}, { type: "object" }],
    ["breaking", "value", says("Any JSON value.", {}), { type: "string" }],
    ["tightened", "tags", array, { items: text }],
    ["tightened", "tags", { ...array, items: {} }, { items: object({ id: text }, { required: ["id"] }) }],
    ["breaking", "tags", { ...array, items: text }, { items: number }],
    ["tightened", "since", text, { format: "date-time" }],
    ["breaking", "since", { ...text, format: "date" }, { format: "date-time" }],
    ["breaking", "key", text, { pattern: "^[A-Z]+$" }],
    ["tightened", "key", says("A project key, such as 'PROJ'."), { pattern: "^[A-Z]+$" }],
    ["breaking", "key", says("A project key, such as 'PROJ' or 'acv2'."), { pattern: "^[A-Z]+$" }],
    ["breaking", "key", says(`Such as '${"a".repeat(80)}!'.`), { pattern: "^(a|a)*$" }],
    ["tightened", "state", says("One of: open, closed or all."), { enum: ["open", "closed", "all"] }],
    ["breaking", "state", says("One of: open, closed or all."), { enum: ["open", "closed"] }],
    ["breaking", "state", says("The state, e.g. open or closed."), { enum: ["open", "closed"] }],
    ["tightened", "filter", object({ a: text }), closed],
    ["breaking", "filter", freeForm, closed],
    ["breaking", "filter", object({ a: text }, { additionalProperties: text }), closed],
    ["tightened", "filter", freeForm, { properties: { a: text }, ...closed }],
    ["breaking", "filter", freeForm, { properties: { id: text }, required: ["id"] }],
    ["tightened", "filter", says('Like {"id": "7"}.', freeForm), { properties: { id: text }, required: ["id"] }],
    [
      "tightened",
      "filter",
      says('Like {"id": "7"}.', freeForm),
      { oneOf: [{ required: ["id"] }, { required: ["key"] }] },
    ],
    ["breaking", "filter", freeForm, { oneOf: [{ required: ["id"] }, { required: ["key"] }] }],
  ])("is %s: %s %j gains %j", (grade, name, before, added) => {
    expect(gradeOf(object({ [name]: before }), object({ [name]: { ...before, ...added } }))).toBe(grade);
  });

  test("is read with the description and default that stand beside its alternatives", () => {
    const optional = (schema, more) => object({ limit: { anyOf: [schema, { type: "null" }], ...more } });
    const grade = (more) => gradeOf(optional(number, more), optional({ ...number, minimum: 1 }, more));
    expect([grade({ default: null }), grade({ default: 0 })]).toEqual(["tightened", "breaking"]);
  });
});

test("a rule across parameters is tightened only if their descriptions stated it", () => {
  const grade = (body) => {
    const before = object({ body, reaction: text });
    return gradeOf(before, { ...before, anyOf: [{ required: ["body"] }, { required: ["reaction"] }] });
  };
  expect([grade(says("Required unless reaction is given.")), grade(text)]).toEqual(["tightened", "breaking"]);
});

test("a parameter that becomes required is breaking, even with a default", () => {
  const before = object({ schemas: { ...text, default: "public" } });
  expect(gradeOf(before, { ...before, required: ["schemas"] })).toBe("breaking");
});

test("closing a schema does not hide a parameter that was removed", () => {
  expect(gradeOf(object({ a: text, b: text }), object({ a: text }, closed))).toBe("breaking");
});

test("only --fail-on tightened stops a tightened change, and it stops a breaking one too", async () => {
  const list = (inputSchema) => [{ name: "get_user", description: "Gets a user.", inputSchema }];
  const base = list(object({ id: text }));
  const code = async (more, failOn) => (await analyseLists(list(object({ id: text }, more)), { base, failOn })).code;
  expect(await code(closed, "breaking")).toBe(0);
  expect(await code(closed, "tightened")).toBe(1);
  expect(await code({ required: ["id"] }, "tightened")).toBe(1);
});
