import { expect, test } from "vitest";
import { check, manyTools, params, TEXT } from "./support.js";

const PARAGRAPH =
  "Every reading is in metric units and local time. Stations report once an hour, so a reading can be an hour old.";
const found = async (tools) => (await check(tools)).findings.filter(({ rule }) => rule === "repeated-text");

test("one paragraph in 53 descriptions is one note, with its cost", async () => {
  const tools = manyTools(53).map((tool) => ({ ...tool, description: `Reads ${tool.name}.\n\n${PARAGRAPH}` }));
  expect(await found(tools)).toMatchObject([
    {
      level: "note",
      tools: { length: 53 },
      message: expect.stringMatching(/53 descriptions.*1,\d{3} tokens.*instructions/),
    },
  ]);
});

test("a few copies, a short sentence and a shared parameter are fine", async () => {
  expect(await found(manyTools(4, { description: PARAGRAPH }))).toEqual([]);
  expect(await found(manyTools(53, params({ units: { ...TEXT, description: PARAGRAPH } })))).toEqual([]);
});

test("a shared parameter in a docstring is fine, and a paragraph after it is still found", async () => {
  const docstring = (after) => ({
    description: `Reads a station.\n\n  units (str): ${PARAGRAPH}\n\n${after}`,
    ...params({ units: TEXT }),
  });
  expect(await found(manyTools(53, docstring("")))).toEqual([]);
  expect(await found(manyTools(53, docstring(PARAGRAPH)))).toHaveLength(1);
});
