import { expect, test } from "vitest";
import { renderChangelog } from "../../src/index.js";
import { cli, tempDir } from "../support/run.js";
import { BASE, purge, remove, reportOn, strictTables } from "./support.js";

test("release notes have Breaking, Added, Changed and Removed", async () => {
  const head = [strictTables, { ...remove, description: "Deletes a document for good." }, purge];
  const cwd = tempDir({ "base.json": BASE, "head.json": head });
  const { code, stdout } = await cli(["check", "head.json", "--base", "base.json", "--format", "changelog"], { cwd });
  expect(code).toBe(0);
  expect(stdout).toBe(`### Breaking

- \`search_documents\` is removed.
- \`list_tables\` now requires \`schemas\`.

### Added

- \`purge_index\` (destructive): Erases an index and its documents

### Changed

- \`delete_document\` has new wording.

### Removed

- \`search_documents\`: Searches the knowledge base for documents
`);
});

test("a new order is not worth a release note", () => {
  expect(renderChangelog(reportOn(BASE, BASE.toReversed()))).toBe("No changes that callers would notice.\n");
});

test("without a base there are no notes, rather than empty ones", async () => {
  const cwd = tempDir({ "head.json": BASE });
  const { code, stdout, stderr } = await cli(["check", "head.json", "--format", "changelog"], { cwd });
  expect([code, stdout, stderr]).toEqual([2, "", expect.stringContaining("Add --base")]);
  expect(() => renderChangelog(reportOn(undefined, BASE))).toThrow("no base was compared");
});
