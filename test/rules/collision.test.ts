import { expect, test } from "vitest";
import { analyseLists } from "../support/check.js";
import { labels, params, TEXT, tool } from "./support.js";

const search = (name) => tool(name, { description: "Search the documents by keyword.", ...params({ query: TEXT }) });
const PAIR = [search("search_documents"), search("find_documents")];

test("a pair is a warning with one site", async () => {
  const report = await analyseLists(PAIR, { base: PAIR.slice(0, 1), failOn: "warning" });
  expect(report).toMatchObject({
    code: 1,
    findings: [{ rule: "collision", level: "warning", new: true, sites: { length: 1 } }],
  });
  expect(report.findings[0].tools.toSorted()).toEqual(["find_documents", "search_documents"]);
});

test("an old pair is not new, in either order", async () => {
  const report = await analyseLists(PAIR, { base: PAIR.toReversed(), failOn: "warning" });
  expect(report).toMatchObject({ code: 0, findings: [{ new: false }] });
});

test.each(PAIR)("an exception for $name silences the pair", async ({ name }) => {
  expect(labels(await analyseLists(PAIR, { config: { rules: { collision: { except: [name] } } } }))).toEqual([]);
});
