import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, test } from "vitest";
import { renderMarkdown } from "../../src/index.js";
import { reportSchema } from "../../src/model/report.js";

test("a report that 0.1.0 wrote opens whole, and renders", () => {
  const saved = JSON.parse(readFileSync(new URL("report-v1.json", import.meta.url), "utf8"));
  const report = v.parse(reportSchema, saved);
  expect(report).toMatchObject(saved);
  expect(renderMarkdown(report)).toMatch(/^### Tool surface: adds `find_documents`; 1 breaking change, 1 collision/);
});
