import { expect, test } from "vitest";
import { lines } from "./support.js";

const server = (more) => ({ tools: [], protocolVersion: "2025-11-25", ...more });
const review = (...args) => ({ name: "review", description: "Reviews code.", arguments: args });
const file = (uriTemplate, name = "file") => ({ name, uriTemplate });

test.each([
  [[review()], [], ["! no longer has the prompt `review`"]],
  [[], [review()], ["now has the prompt `review`"]],
  [[review()], [{ ...review(), description: "Reviews." }], ["changes the description of the prompt `review`"]],
  [[review()], [review({ name: "a" })], ["now takes the argument `a` of the prompt `review`"]],
  [[review({ name: "a" })], [review()], ["! no longer takes the argument `a` of the prompt `review`"]],
  [
    [review({ name: "a" })],
    [review({ name: "a", required: true })],
    ["! now requires the argument `a` of the prompt `review`"],
  ],
  [[review(), { name: "b" }], [{ name: "b" }, review()], []],
  [[null, 3], [3, null], []],
])("prompts %j to %j", (before, after, expected) => {
  expect(lines(server({ prompts: before }), server({ prompts: after }))).toEqual(expected);
});

test.each([
  [[], ["! no longer has the resource template `file`"]],
  [
    [file("docs://{path}")],
    ["! changes `uriTemplate` of the resource template `file` from `file://{path}` to `docs://{path}`"],
  ],
  [
    [file("file://{name}")],
    ["changes `uriTemplate` of the resource template `file` from `file://{path}` to `file://{name}`"],
  ],
  [[file("file://{path}", "doc")], ["changes `name` of the resource template `doc` from `file` to `doc`"]],
])("a resource template becomes %j", (after, expected) => {
  const before = [file("file://{path}")];
  expect(lines(server({ resourceTemplates: before }), server({ resourceTemplates: after }))).toEqual(expected);
});

test("a snapshot that does not hold the lists says nothing of them", () => {
  const full = server({ prompts: [review()], resourceTemplates: [file("file://{path}")] });
  expect([...lines(server(), full), ...lines(full, server())]).toEqual([]);
});
