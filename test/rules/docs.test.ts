import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { RULES } from "../../src/analyse/rules/all.js";
import { CLIENTS } from "../../src/analyse/rules/clients.js";
import { analyseLists } from "../support/check.js";
import { ROOT } from "../support/run.js";
import { check, checkServer, labels, schema, sectionsOfDocs, tool } from "./support.js";

const ids = RULES.map(({ id }) => id);
const sections = sectionsOfDocs();
const namesIn = (folder, suffix) =>
  readdirSync(join(ROOT, folder)).flatMap((file) => (file.endsWith(suffix) ? file.slice(0, -suffix.length) : []));

test("each rule has a file, a test file and a section, in the same order", () => {
  expect(namesIn("src/analyse/rules/checks", ".ts").sort()).toEqual(ids.toSorted());
  expect(namesIn("test/rules", ".test.ts").sort()).toEqual([...ids, "docs", "engine", "libraries"].sort());
  expect([...sections.keys()]).toEqual(ids);
});

test("each client is in the table of limits", () => {
  const table = readFileSync(join(ROOT, "docs/rules.md"), "utf8")
    .split(/^## /m)
    .find((part) => part.startsWith("Client"));
  expect(table.match(/(?<=^\| `)[\w-]+/gm)).toEqual(CLIENTS.map(({ id }) => id));
});

function checkExample({ id, language, preamble, text }, example) {
  if (language === "js") {
    const entry = text.includes('"callers"') && JSON.parse(text.split(/```json\n|\n```\n*$/)[1]).mcpServers.shop;
    const env = { WEATHER_API_KEY: "5e1c9a7f3b2d8046" };
    return checkServer(preamble + example, { entry: { callers: entry.callers, env } });
  }
  const isTool = (fields) => ["name", "description", "inputSchema", "outputSchema"].some((key) => key in fields);
  const tools = [JSON.parse(example)]
    .flat()
    .map((fields) => tool("forecast", isTool(fields) ? fields : schema(fields)));
  return (id === "collision" ? analyseLists : check)(tools, {
    base: id === "lost-descriptions" ? [tool("forecast", schema(JSON.parse(sections.get(id).right)))] : undefined,
    config: preamble && JSON.parse(preamble.replace("// With", "")),
  });
}

describe.each(RULES)("$id", ({ id, level }) => {
  const section = sections.get(id);

  test("states its level and cites a source", () => {
    expect(section.text.toLowerCase()).toMatch(new RegExp(`^\\*\\*${level}\\.\\*\\* .*\\][[(]`));
  });

  // That one's examples need a project with history, and its own test file runs them.
  if (id !== "missing-spotlight")
    test("the wrong example breaks it, and the right one breaks no rule", async () => {
      expect((await checkExample(section, section.wrong)).findings[0]).toMatchObject({ rule: id });
      expect(labels(await checkExample(section, section.right))).toEqual([]);
    });
});
