import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { analyseLists, checkSource } from "../support/check.js";
import { tempRepo } from "../support/git.js";
import { ROOT, tempDir, writeFiles } from "../support/run.js";

export const SERVER = fileURLToPath(new URL("server.mjs", import.meta.url));
export const MODERN = "2026-07-28";
export const TEXT = { type: "string", description: "Words to look for." };
export const P = "inputSchema.properties";

/** A tool that breaks no rule, with some fields replaced. */
export const tool = (name, fields = {}) => ({
  name,
  description: "Returns the forecast for the coming week.",
  ...schema({}),
  ...fields,
});

/** The fields of a tool with a closed input schema. */
export function schema(fields) {
  return { inputSchema: { type: "object", properties: {}, additionalProperties: false, ...fields } };
}

export const params = (properties) => schema({ properties });

export const manyTools = (count, fields) => Array.from({ length: count }, (_, at) => tool(`station_${at}`, fields));

/** Fixtures share a description, so their collisions are of no interest. */
export const quiet = (config = {}) => ({ ...config, rules: { collision: "off", ...config.rules } });

/** Checks a saved list, or an array of tools. */
export const check = (head, { config, ...options } = {}) => analyseLists(head, { ...options, config: quiet(config) });

export const modernList = (tools, fields) => ({
  protocolVersion: MODERN,
  resultType: "complete",
  ttlMs: 60_000,
  cacheScope: "private",
  tools,
  ...fields,
});

/** The text of a script for server.mjs. */
const script = (source) => ({ "script.js": source });

/** Checks a live server, which runs `source` (see server.mjs). */
export function checkServer(source, { config, entry, base, cwd = tempDir(), files } = {}) {
  const mcpServers = { live: { command: process.execPath, args: [SERVER, "script.js"], ...entry } };
  writeFiles(cwd, { ...script(source), "toolsurface.json": quiet({ mcpServers, ...config }), ...files });
  return checkSource({ cwd, base });
}

/** Checks a live server against a commit that runs `baseSource`. */
export function compareServers(baseSource, source, options) {
  const cwd = tempRepo(script(baseSource));
  return checkServer(source, { ...options, cwd, base: "HEAD" });
}

/** The sections of docs/rules.md by rule, with their examples. */
export function sectionsOfDocs() {
  const page = readFileSync(join(ROOT, "docs/rules.md"), "utf8");
  return new Map(
    [...page.matchAll(/^### (\S+)\n\n(.*?)(?=^##)/gms)].map(([, id, text]) => {
      const [, language, preamble, wrong, right] = text.match(/```(\w+)\n(.*?)\/\/ Wrong\n(.*?)\/\/ Right\n(.*?)```/s);
      return [id, { id, text, language, preamble, wrong, right }];
    }),
  );
}

/** Each finding as "level rule". */
export const labels = ({ findings }) => findings.map(({ level, rule }) => `${level} ${rule}`);

/**
 * One test for each case, all served by one check. A case is a title, a tool's fields, and all that any rule
 * should find in that tool, as "level path" for `rule` and "level path other-rule" otherwise. A pattern must match
 * the message.
 */
export function toolCases(rule, cases, { config, modern } = {}) {
  // The notes of this rule would be beside the point in most other rules' cases.
  const rules = { ...(rule !== "unportable-schema" && { "unportable-schema": "off" }), ...config?.rules };
  const tools = cases.map(([, fields], at) => tool(`station_${at}`, fields));
  let report: Promise<unknown> | undefined;
  cases.forEach(([title, , ...expected], at) => {
    test(title, async () => {
      report ??= check(modern ? modernList(tools) : tools, { config: { ...config, rules } });
      const name = tools[at].name || `(tool ${at + 1})`;
      const findings = (await report).findings.filter((finding) => finding.tools.includes(name));
      const found = findings.flatMap(({ level, sites, rule: id }) =>
        sites.filter((site) => site.tool === name).map(({ path }) => `${level} ${path}${id === rule ? "" : ` ${id}`}`),
      );
      expect(found).toEqual(expected.filter((item) => typeof item === "string"));
      for (const pattern of expected.filter((item) => item instanceof RegExp))
        expect(findings[0].message).toMatch(pattern);
    });
  });
}
