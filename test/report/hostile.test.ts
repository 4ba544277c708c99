import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { analyseSnapshots, renderMarkdown, renderSarif, renderText, toSnapshot } from "../../src/index.js";
import { cli, tempDir } from "../support/run.js";

const TRAPS = [
  ...[
    "<|endoftext|>",
    "@someone",
    "</details>",
    "```",
    "~~~",
    "`",
    "\\",
    "|",
    "\n",
    "\n\n# ",
    "\r",
    "**",
    "_",
    " ",
    "$$",
  ],
  ...[
    "::error::boom",
    "\n::error::boom",
    "##[error]boom",
    "\u001b[31m",
    "\u009b",
    "\u202e",
    "\ud800",
    "<!--",
    "<img src=x>",
  ],
  ...[
    "![a](http://x.test/a)",
    "[a](b)",
    "http://x.test",
    "www.x.test",
    "me@x.test",
    "#12",
    "&lt;",
    "__proto__",
    "constructor",
  ],
];
const OURS = new Set([
  "h3",
  "p",
  "table",
  "thead",
  "tbody",
  "tr",
  "th",
  "td",
  "details",
  "summary",
  "ul",
  "li",
  "strong",
  "code",
  "pre",
  "sub",
]);
const markdownIt = new MarkdownIt({ html: true, linkify: true });
markdownIt.linkify.set({ fuzzyLink: false });

function expectInertInLogs(output) {
  expect(output).not.toMatch(/^\s*::|##\[/m);
  expect(
    [...output].filter((character) => character !== "\n" && character !== "\t" && /[\p{Cc}\u202e]/u.test(character)),
  ).toEqual([]);
}

function expectInertMarkdown(markdown) {
  const html = markdownIt.render(markdown);
  const count = (pattern, text = html) => text.match(pattern)?.length ?? 0;
  expect([...html.matchAll(/<\/?([^\s>]*)/g)].map(([, tag]) => tag).filter((tag) => !OURS.has(tag))).toEqual([]);
  expect([count(/<h3>/g), count(/<\/details>/g)]).toEqual([1, count(/^<details>/gm, markdown)]);
  expect(html.replace(/<code[\s\S]*?<\/code>/g, "")).not.toMatch(/@\w|#\d|www\.\w|:\/\//);
  expectInertInLogs(markdown);
}

function expectInertReports(base, head) {
  const report = analyseSnapshots(toSnapshot(head), base && toSnapshot(base));
  expectInertMarkdown(renderMarkdown(report));
  expectInertInLogs(renderText(report, { verbose: true }));
  expectInertInLogs(renderSarif(report));
  expect(report.servers[0].counts.tools).toBe(head.length);
}

describe("seeded properties", () => {
  const text = fc
    .array(
      fc.oneof(fc.constantFrom(...TRAPS), fc.string({ unit: "binary", maxLength: 4 }), fc.lorem({ maxCount: 2 })),
      { maxLength: 6 },
    )
    .map((parts) => parts.join(""));
  const lists = (tool) => [
    fc.option(fc.array(tool, { maxLength: 4 }), { nil: undefined }),
    fc.array(tool, { maxLength: 4 }),
  ];

  test("any text in names, descriptions and schemas stays text", () => {
    const property = fc.record(
      { type: fc.constantFrom("string", "array"), description: text, enum: fc.array(text), $ref: text },
      { requiredKeys: [] },
    );
    const inputSchema = fc.record({
      type: fc.constant("object"),
      properties: fc.dictionary(text, property, { maxKeys: 3 }),
      required: fc.array(text, { maxLength: 2 }),
    });
    const tool = fc.record({
      name: fc.oneof(text, fc.constantFrom("search_notes", "find_notes")),
      description: text,
      title: text,
      inputSchema,
    });
    fc.assert(fc.property(...lists(tool), expectInertReports), { seed: 2, numRuns: 400 });
  });

  test("any JSON is analysed and rendered", () => {
    const keyword = fc.constantFrom(
      "type",
      "properties",
      "required",
      "items",
      "$ref",
      "anyOf",
      "allOf",
      "enum",
      "$defs",
      "additionalProperties",
      "description",
      "__proto__",
      "constructor",
      "toString",
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.jsonValue({ maxDepth: 1 }),
        fc.constantFrom("object", "array", "#"),
        fc.array(tie("value"), { maxLength: 3 }),
        fc.dictionary(keyword, tie("value"), { maxKeys: 4 }),
      ),
    }));
    const shaped = fc.record(
      {
        name: fc.oneof(fc.constantFrom("a", "__proto__", "constructor"), value),
        description: value,
        inputSchema: value,
        outputSchema: value,
        annotations: value,
      },
      { requiredKeys: [] },
    );
    const tool = fc.oneof(shaped, shaped, fc.jsonValue()).map((entry) => JSON.parse(JSON.stringify(entry)));
    fc.assert(fc.property(...lists(tool), expectInertReports), { seed: 3, numRuns: 1000 });
  });
});

test.each(["text", "markdown", "json", "sarif"])("known traps are counted, and inert as %s", async (format) => {
  const tool = (description) => ({ name: TRAPS.join(""), description, inputSchema: { type: "object" } });
  const cwd = tempDir({ "base.json": [tool("Plain.")], "head.json": [tool(TRAPS.join(" "))] });
  const { stdout, stderr } = await cli(["check", "head.json", "--base", "base.json", "--format", format], { cwd });
  expectInertInLogs(stdout + stderr);
  if (format === "markdown") expectInertMarkdown(stdout);
  if (format === "json") expect(JSON.parse(stdout).servers[0].changes[0].after).toBe(TRAPS.join(" "));
});

describe("large input within the limits, under a cap on memory", () => {
  const fanOut = (leaf) => {
    const level = (n) => ({
      type: "object",
      properties: { l: { $ref: `#/$defs/d${n + 1}` }, r: { $ref: `#/$defs/d${n + 1}` } },
    });
    const $defs = Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`d${n}`, level(n)]));
    return [{ name: "a", inputSchema: { ...level(-1), $defs: { ...$defs, d60: { type: leaf } } } }];
  };
  const nested = (type) => [
    {
      name: "a",
      inputSchema: Array.from({ length: 100 }).reduce((inner) => ({ type: "object", properties: { inner } }), { type }),
    },
  ];
  const unbroken = (letter) => [{ name: "a", description: letter.repeat(5_000_000), inputSchema: { type: "object" } }];
  const identical = (description) =>
    Array.from({ length: 2500 }, () => ({ name: "search_notes", description, inputSchema: { type: "object" } }));

  test.each([
    ["$refs that fan out", fanOut("string"), fanOut("number")],
    ["a schema 100 deep", nested("string"), nested("number")],
    ["5 MB with no space", unbroken("a"), unbroken("b")],
    ["2,500 identical tools", identical("Search notes."), identical("Find notes.")],
  ])("%s gives a comment that GitHub takes", async (_, base, head) => {
    const cwd = tempDir({ "base.json": base, "head.json": head });
    const args = ["check", "head.json", "--base", "base.json", "--format", "markdown", "--fail-on", "never"];
    const { code, stdout } = await cli(args, { cwd, env: { NODE_OPTIONS: "--max-old-space-size=300" } });
    expect([code, stdout]).toEqual([0, expect.stringContaining("prompt cache rewritten once")]);
    expect(stdout.length).toBeLessThanOrEqual(60_000);
    expectInertMarkdown(stdout);
  });
});
