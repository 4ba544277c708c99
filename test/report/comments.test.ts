import { describe, expect, test } from "vitest";
import { failures, renderMarkdown, renderText } from "../../src/index.js";
import { BASE, commentOn, purge, remove, reportOn, search, strictTables, tables, text, tool } from "./support.js";

// Whole comments, so that a change of wording shows in review. `npx vitest run -u` writes them again.
test.each([
  ["no-base", BASE, undefined],
  ["reworded", [{ ...search, description: "Searches the knowledge base for pages." }, tables, remove], BASE],
  ["added-and-colliding", [...BASE, purge, { ...search, name: "query_knowledge_base" }], BASE],
  ["breaking", [search, strictTables], BASE],
])("the comment for %s", async (name, head, base) => {
  await expect(commentOn(base, head).whole).toMatchFileSnapshot(`comments/${name}.md`);
});

const server = (more) => ({ tools: BASE, protocolVersion: "2025-11-25", ...more });
const withSchema = (definition, more) => ({ ...definition, inputSchema: { ...definition.inputSchema, ...more } });
const withPrivate = (more) => [
  tool("create_repository", "Creates a repository for the signed-in user.", {
    private: { type: "boolean", description: "Hides it.", ...more },
  }),
];
const many = (define, length = 60) => Array.from({ length }, (_, at) => define(at));

describe("the title", () => {
  test.each([
    [BASE, BASE, "no change"],
    [BASE, [...BASE, purge], "adds `purge_index` (destructive)"],
    [BASE, [search, remove], "removes `list_tables`; 1 breaking change"],
    [[tables], [{ ...tables, name: "show_tables" }], "renames `list_tables` to `show_tables`; 1 breaking change"],
    [[tables], [{ ...tables, description: "Lists the database's tables and views." }], "rewords `list_tables`"],
    [
      [{ ...purge, annotations: { title: "Purge" } }],
      [purge],
      expect.stringMatching(/^marks `purge_index` as destructive/),
    ],
    [withPrivate(), withPrivate({ default: true }), "changes a default of `create_repository`"],
    [BASE, BASE.toReversed(), "reorders the tools; prompt cache invalidated"],
    [[tables], [{ ...tables, title: "Tables" }], "changes the metadata of `list_tables`"],
    [
      server({ serverInfo: { version: "1" } }),
      server({ serverInfo: { version: "2" } }),
      "no change but the version number",
    ],
    [
      server({ prompts: [{ name: "a" }, { name: "b" }] }),
      server({ prompts: [] }),
      "removes 2 prompts; 2 breaking changes",
    ],
  ])("case %#", (base, head, title) => expect(commentOn(base, head).title).toEqual(title));

  test("counts breaking changes as the failure line does", () => {
    const [reason] = failures(reportOn([...BASE, purge], [strictTables]), ["breaking"]);
    expect(reason).toBe("4 breaking changes");
    expect(commentOn([...BASE, purge], [strictTables]).title).toContain(reason);
  });
});

describe("what is unfolded", () => {
  test("a changed default", () => {
    expect(commentOn(withPrivate({ default: false }), withPrivate({ default: true })).unfolded).toContain(
      "`create_repository` changes the default of `private` from `false` to `true`.",
    );
  });

  test("a safety hint that changes its meaning, and not one that is only written out", () => {
    const marked = (annotations) => commentOn(BASE, [...BASE.slice(0, 2), { ...remove, annotations }, purge]).unfolded;
    expect(marked({ destructiveHint: true })).toContain("`delete_document` is now marked as destructive");
    expect(marked({ idempotentHint: false })).not.toContain("idempotentHint");
  });

  test("instructions with their tokens, and both sides of a long rewrite", () => {
    const instructions = (word) => many((at) => `Step ${at} is ${word}.`, 20).join(" ");
    const { unfolded } = commentOn(
      server({ instructions: instructions("old") }),
      server({ instructions: instructions("very new") }),
    );
    expect(unfolded).toMatch(/plus \d+ \(\+20\) in instructions/);
    expect(unfolded).toMatch(/- Step 0 is old\.[\s\S]*\+ Step 0 is very new\./);
  });

  test("output schemas apart from what every client sends", () => {
    const { unfolded } = commentOn([tables], [{ ...tables, outputSchema: { type: "object" } }]);
    expect(unfolded).toMatch(/\*\*about \d+ tokens\*\*, plus 5 \(\+5\) in output schemas.*prompt cache kept/);
  });

  test("a finding that makes clients refuse the list, before a breaking change", () => {
    const refused = withSchema(strictTables, { anyOf: [{ required: ["schemas"] }] });
    expect(commentOn([tables], [refused]).unfolded).toMatch(/refused by[\s\S]*root-combinator[\s\S]*Breaking/);
  });

  test("a cleared fault is credited, and its edit is not held against the change", () => {
    const before = withSchema(tables, { properties: { schemas: { type: "array", description: "Schemas to list." } } });
    const { unfolded } = commentOn([before], [tables]);
    expect(unfolded).toMatch(/Resolved in `list_tables`.*`items`/);
    expect(unfolded).not.toMatch(/Tightened|Breaking/);
  });

  test("tightened constraints are counted, and spelt out only when they fail the run", () => {
    const query = { ...text("Words to look for."), minLength: 1, maxLength: 50_000 };
    const head = [withSchema(search, { properties: { query } })];
    const { whole, unfolded } = commentOn([search], head, { failOn: ["breaking"] });
    expect(unfolded).toContain(" · 2 tightened constraints · ");
    expect(unfolded).not.toContain("minLength");
    expect(whole).toContain("sets `minLength` of `query` to `1`. <sub>tightened</sub>");
    const failOn = ["tightened"];
    expect(commentOn([search], head, { failOn }).unfolded).toMatch(/Tightened:.*\n.*`minLength`.*\n.*`maxLength`/);
    expect(renderText(reportOn([search], head), { failOn })).toMatch(/^Tightened\n.*`minLength`/m);
  });

  test("a few rewordings with their diffs, once, unless only punctuation changed", () => {
    const described = (description) => [{ ...tables, description }];
    const { whole, unfolded } = commentOn([tables], described("Lists tables (e.g. views)."));
    expect(unfolded).toMatch(/Reworded:.*\n```diff\n- Lists the tables.*\n\+ Lists tables \(e\.g\. views\)\./);
    expect(whole.match(/```diff/g)).toHaveLength(1);
    expect(commentOn([tables], described("Lists the tables of the database")).unfolded).not.toContain("Reworded");
  });

  test("a parameter that became optional, and the default of one that replaces another", () => {
    expect(commentOn([strictTables], [tables, purge]).unfolded).toContain(
      "`list_tables` no longer requires `schemas`.",
    );
    const scope = { ...text("Which tables to list."), default: "all" };
    expect(commentOn([tables], [withSchema(tables, { properties: { scope } })]).unfolded).toContain(
      "now takes the optional parameter `scope`, with the default `all`.",
    );
  });

  test("a resolved finding names the client and its limit, or says that the schema is closed", () => {
    const long = { ...tables, description: "Lists tables. ".repeat(400) };
    expect(commentOn([long], [tables]).unfolded).toMatch(/Resolved.*Claude Code.*4,096 characters/);
    const withOthers = (additionalProperties) => [withSchema(tables, { additionalProperties })];
    const open = [{ ...tables, inputSchema: { type: "object", properties: tables.inputSchema.properties } }];
    expect(commentOn(open, withOthers(false)).unfolded).toContain("is now closed");
    expect(commentOn(open, withOthers(true)).unfolded).toMatch(/Resolved.*now states whether/);
  });

  test("an accepted break, with its reason", () => {
    const report = reportOn([tables], [strictTables]);
    Object.assign(report.servers[0].changes[0], { accepted: true, acceptedReason: "Version 2 needs it." });
    const comment = renderMarkdown(report);
    expect(comment).toContain("**Accepted:** `list_tables` now requires `schemas`. Version 2 needs it.");
    expect(comment).not.toContain("**Breaking");
  });
});

describe("what is left out", () => {
  const open = (at, more) => ({
    name: `get_report_${at}`,
    description: `Gets report number ${at} of the archive`,
    inputSchema: { type: "object", properties: { [`key${at}`]: text("The key.") } },
    ...more,
  });

  test("old findings and the table of all tools are only in the full report", () => {
    const head = many((at) => open(at, at === 7 && { description: "Gets the seventh report of the archive." }));
    const [comment, full] = [false, true].map((full) => commentOn(many(open), head, { full }).whole);
    expect(comment).toMatch(/Already there: \d+ findings?/);
    expect(comment).not.toMatch(/open-schema|get_report_30/);
    expect(full).toMatch(/open-schema[\s\S]*All tools by size[\s\S]*get_report_30/);
  });

  test("one edit leaves room under 2 kB for the marker and footer that the Action adds, however long the text", () => {
    const long = (word) => many((at) => `${word} ${at} `.repeat(4), 40).join(". ");
    const list = (word) => many((at) => open(at, at === 7 && { description: long(word) }));
    expect(Buffer.byteLength(commentOn(list("before"), list("after")).whole)).toBeLessThan(1750);
  });

  test("one sentence added to 60 different descriptions is shown once", () => {
    const head = many((at) => open(at, { description: `${open(at).description}. Results are cached.` }));
    const { whole } = commentOn(many(open), head);
    expect(whole.match(/Results are cached/g)).toHaveLength(1);
    expect(whole).toMatch(/60 tools .* change the description/);
  });

  test("what only went away with removed tools or text is folded", () => {
    const twin = { ...search, name: "query_knowledge_base" };
    const fewer = commentOn([search, twin, ...many(open, 80)], [search, ...many(open, 70)]);
    expect(fewer.unfolded).not.toContain("**Resolved");
    expect(fewer.whole).toMatch(/no longer collides[\s\S]*within the limit of 80 in Cursor/);
    const citing = (name) => [{ ...tables, description: `${tables.description} Then call ${name}.` }, search];
    const cut = commentOn(citing("search_document"), [tables, search]);
    expect(cut.unfolded).not.toContain("**Resolved");
    expect(cut.whole).toContain("unknown-tool");
    expect(commentOn(citing("search_document"), citing("search_documents")).unfolded).toContain("**Resolved");
  });

  test("one edit to a parameter of the same name at different depths is one sentence", () => {
    const list = (...values) => {
      const level = { ...text("How sure."), enum: values };
      const filter = { type: "object", description: "A filter.", properties: { level } };
      return [
        withSchema(search, { properties: { level }, required: [] }),
        withSchema(tables, { properties: { filter } }),
      ];
    };
    expect(commentOn(list("low"), list("LOW")).unfolded).toContain(
      "`search_documents` and `list_tables` now allow `LOW` for `level` and `filter.level`, instead of `low`.",
    );
  });

  test("one edit to 60 different parameters is one sentence", () => {
    const head = many((at) => withSchema(open(at), { required: [`key${at}`] }));
    const { unfolded } = commentOn(many(open), head);
    expect(unfolded.match(/.*now require.*/g)).toEqual([expect.stringMatching(/60 tools .* and 55 more/)]);
  });
});

test("a finding links to its rule only when the rules' address is given", () => {
  const head = [withSchema(tables, { required: ["absent"] })];
  const rulesUrl = "https://example.com/rules.md";
  expect(commentOn([tables], head, { rulesUrl }).unfolded).toContain(
    `[unknown-required](${rulesUrl}#unknown-required)`,
  );
  expect(commentOn([tables], head).whole).not.toContain("](");
});

test("the terminal report has the comment's order", () => {
  const report = reportOn(BASE, [search, strictTables, remove, purge, { ...search, name: "query_knowledge_base" }]);
  const order = /adds `purge_index`[\s\S]*5 tools[\s\S]*Breaking[\s\S]*collides with[\s\S]*Added/;
  expect(renderText(report)).toMatch(order);
  expect(renderMarkdown(report)).toMatch(order);
});
