import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { tempRepo } from "./support/git.js";
import { cli, ROOT } from "./support/run.js";

// The standard's schema, as Microsoft's SARIF matchers ship it. Only its header is particular to draft 4.
const SCHEMA = join(ROOT, "node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
const { id, $schema, ...schema } = JSON.parse(readFileSync(SCHEMA, "utf8"));
const URI_REFERENCE = /^([\w\-.~:/?#[\]@!$&'()*+,;=]|%[\dA-F]{2})*$/;
const formats = { uri: (text) => URL.canParse(text), "uri-reference": URI_REFERENCE, "date-time": true };
const validate = new Ajv({ strict: false, unicodeRegExp: false, formats }).compile(schema);

const bare = (name) => ({ name, inputSchema: { type: "object", properties: { tags: { type: "array" } } } });

async function sarifOf(files, args) {
  const cwd = join(tempRepo(files), "my server");
  const { stdout } = await cli(["check", "head.json", "--format", "sarif", ...args], { cwd });
  const log = JSON.parse(stdout);
  expect(validate(log) || validate.errors).toBe(true);
  return { stdout, ...log.runs[0] };
}

test("each result has a rule, a line and its own identity", async () => {
  const { tool, results } = await sarifOf(
    {
      "my server/head.json": [bare("list_notes"), bare("send_mail")],
      "my server/base.json": [bare("list_notes")],
      "my server/main.py": "\n@mcp.tool()\ndef send_mail(tags): ...",
    },
    ["--base", "base.json"],
  );
  const seen = results.map(({ baselineState, locations: [{ logicalLocations, physicalLocation }] }) =>
    [
      logicalLocations[0].name,
      baselineState,
      physicalLocation.artifactLocation.uri,
      physicalLocation.region.startLine,
    ].join(" "),
  );
  expect(new Set(seen)).toEqual(
    new Set(["list_notes unchanged my%20server/head.json 1", "send_mail new my%20server/main.py 3"]),
  );
  expect(new Set(tool.driver.rules.map((rule) => rule.id))).toEqual(new Set(results.map(({ ruleId }) => ruleId)));
  expect(new Set(results.map(({ partialFingerprints }) => partialFingerprints["toolsurface/v1"])).size).toBe(
    results.length,
  );
  expect(JSON.stringify(results)).not.toContain("primaryLocationLineHash");
});

test("a list with no finding is a valid log with no result", async () => {
  const clean = {
    name: "get_time",
    description: "Tells the hour in UTC.",
    inputSchema: { type: "object", properties: {}, additionalProperties: false },
  };
  expect((await sarifOf({ "my server/head.json": [clean] }, [])).results).toEqual([]);
});

test("a tool's name makes no link, placeholder or workflow command", async () => {
  const { stdout, results } = await sarifOf(
    { "my server/head.json": [bare("[a](https://example.com) {0} ##[error]")] },
    [],
  );
  expect(results[0].message.text).toContain(String.raw`\[a\](https://example.com) {{0}}`);
  expect(stdout).not.toContain("##[");
});
