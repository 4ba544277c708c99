import { expect, test } from "vitest";
import { findChanges, toSnapshot } from "../../src/index.js";

const changesOf = (schemaWith) => {
  const list = (values) => toSnapshot([{ name: "paint", inputSchema: schemaWith({ enum: values }) }]);
  return findChanges(list(["red", "blue"]), list(["red"]));
};

const object = (properties, more) => ({ type: "object", properties, ...more });
const inPalette = (colour, ref) => ({
  $defs: { palette: { $id: "palette.json", ...object({ colour: { $ref: ref } }), $defs: { colour } } },
});

test.each([
  ["a pointer under a nested $id", (c) => object({ p: { $ref: "palette.json" } }, inPalette(c, "#/$defs/colour"))],
  ["an $id and a pointer", (c) => object({ p: { $ref: "palette.json#/$defs/colour" } }, inPalette(c, "#"))],
  [
    "an $id that is relative to the root's",
    (c) =>
      object(
        { p: { $ref: "https://example.com/a/colour.json" } },
        { $id: "https://example.com/a/root.json", $defs: { colour: { $id: "colour.json", ...c } } },
      ),
  ],
  ["an anchor", (c) => object({ p: { $ref: "#colour" } }, { $defs: { colour: { $anchor: "colour", ...c } } })],
  ["a draft-07 anchor", (c) => object({ p: { $ref: "#colour" } }, { definitions: { c: { $id: "#colour", ...c } } })],
])("an enum that is narrowed behind %s is breaking", (_, schemaWith) => {
  expect(changesOf(schemaWith).filter(({ breaking }) => breaking)).toHaveLength(1);
});

test("an edit that may lie behind an unresolved $ref is not called the same meaning", () => {
  const changes = changesOf((colour) => object({ p: { $ref: "colour.json" } }, { $defs: { colour } }));
  expect(changes).not.toEqual([]);
  expect(JSON.stringify(changes)).not.toMatch(/same meaning/);
});
