import { describe, expect, test } from "vitest";
import { crossServerCollisions } from "../../src/analyse/collisions/index.js";
import { findCollisions } from "../../src/index.js";
import { readTools } from "../../src/model/tool.js";
import { analyseLists } from "../support/check.js";
import { cli, tempDir } from "../support/run.js";
import { rawServer } from "../support/servers.js";
import { GENERAL, pairsOf, QUERY, SEARCH, SEARCH_PAIR, SPECIFICS, tool, UNRELATED } from "./tools.js";

const BOTH = [...UNRELATED, SEARCH, QUERY];

async function markdownOf(head) {
  const { stdout } = await cli(["check", "head.json", "--format", "markdown"], { cwd: tempDir({ "head.json": head }) });
  return stdout;
}

describe("against a base", () => {
  test("an added tool makes a new pair, and is named first", async () => {
    const { collisions } = await analyseLists(BOTH, { base: [...UNRELATED, SEARCH] });
    expect(collisions).toMatchObject([{ a: QUERY.name, b: SEARCH.name, new: true }]);
  });

  test("an added tool is named first also when an old one covers it", async () => {
    const { collisions } = await analyseLists([GENERAL, SPECIFICS[0]], { base: [GENERAL] });
    expect(collisions).toMatchObject([{ a: SPECIFICS[0].name, b: GENERAL.name, new: true }]);
    expect(collisions[0].reason).toContain("`update_campaign` does the job of `set_campaign_title`");
  });

  test("a pair stays old when one of its tools is reworded", async () => {
    const reworded = { ...QUERY, description: `${QUERY.description}. Returns ten results.` };
    const report = await analyseLists([...UNRELATED, SEARCH, reworded], { base: BOTH });
    expect(report).toMatchObject({ collisions: [{ new: false }], resolvedCollisions: [] });
  });

  test.each([
    ["removing a tool", [...UNRELATED, SEARCH]],
    [
      "guidance",
      [
        ...UNRELATED,
        SEARCH,
        { ...QUERY, description: "Query the knowledge base. For exact words use search_documents." },
      ],
    ],
  ])("%s resolves a pair", async (_, head) => {
    const { collisions, resolvedCollisions } = await analyseLists(head, { base: BOTH });
    expect([pairsOf(collisions), pairsOf(resolvedCollisions)]).toEqual([[], [SEARCH_PAIR]]);
  });

  test("a pair of untouched tools is neither new nor resolved when other tools change how it is read", async () => {
    const pair = [
      tool("get_report", "Get the weekly report.", "week"),
      tool("acme_get_report", "Download the summary.", "week"),
    ];
    // With these, `acme` is the server's prefix, and the two names are the same without it.
    const more = ["list_teams", "invite_user", "close_week"].map((name) => tool(`acme_${name}`, name));
    expect(findCollisions(pair)).toEqual([]);
    expect((await analyseLists([...pair, ...more], { base: pair })).collisions).toMatchObject([{ new: false }]);
    expect((await analyseLists(pair, { base: [...pair, ...more] })).resolvedCollisions).toEqual([]);
  });

  test("removing an unrelated parameter makes no pair new", async () => {
    const base = [SEARCH, tool(QUERY.name, QUERY.description, "query", "locale")];
    expect(findCollisions(base)).toEqual([]);
    expect((await analyseLists([SEARCH, QUERY], { base })).collisions).toMatchObject([{ new: false }]);
  });

  test("the value that lets a general tool cover another makes the pair new", async () => {
    const manage = (values) => tool("manage_printer", "Manage a printer.", "printer", `action=${values}`);
    const pause = tool("pause_printer", "Pause a printer.", "printer");
    const { collisions } = await analyseLists([manage("reset|test|pause"), pause], {
      base: [manage("reset|test"), pause],
    });
    expect(collisions).toMatchObject([{ new: true }]);
  });

  test("removing the guidance makes the pair new", async () => {
    const guided = { ...QUERY, description: `${QUERY.description}. For exact words use search_documents.` };
    expect((await analyseLists([SEARCH, QUERY], { base: [SEARCH, guided] })).collisions).toMatchObject([{ new: true }]);
  });

  test("a pair stays old when one of its tools is renamed", async () => {
    const report = await analyseLists([...UNRELATED, { ...SEARCH, name: "find_documents" }, QUERY], { base: BOTH });
    expect(report).toMatchObject({ collisions: [{ new: false }], resolvedCollisions: [], closest: [] });
  });
});

test("an accepted pair is left out, in either order", async () => {
  const config = { ignorePairs: [{ a: QUERY.name, b: SEARCH.name, reason: "Old clients call both." }] };
  const { collisions, findings } = await analyseLists(BOTH, { config });
  expect(collisions).toEqual([]);
  expect(findings.map(({ rule }) => rule)).not.toContain("collision");
});

test("a general tool that covers eight others is one entry", async () => {
  const markdown = await markdownOf([GENERAL, ...SPECIFICS]);
  expect(markdown.match(/collides with/g)).toHaveLength(1);
  expect(markdown).toMatch(/`update_campaign` collides with .* and 5 more/);
});

describe("across servers", () => {
  const PING = tool("ping", "Check that the server is up.");
  const LISTS = { docs: [...UNRELATED, SEARCH, PING], wiki: [QUERY, PING], spare: [PING] };

  async function crossings(config) {
    const names = Object.keys(LISTS);
    const cwd = tempDir({
      ...Object.fromEntries(names.map((name) => [`${name}.mjs`, rawServer(`serve(${JSON.stringify(LISTS[name])});`)])),
      "toolsurface.json": {
        mcpServers: Object.fromEntries(names.map((name) => [name, { command: "node", args: [`${name}.mjs`] }])),
        ...config,
      },
    });
    const { servers } = JSON.parse((await cli(["check", "--format", "json"], { cwd })).stdout);
    return servers.flatMap(({ name, collisions }) => collisions.map(({ a, b }) => `${name}/${a} ~ ${b}`));
  }

  test("same names and same jobs are reported for servers that are mounted together", async () => {
    expect(await crossings({ mountedTogether: [["docs", "wiki"]] })).toEqual([
      "docs/ping ~ wiki/ping",
      "docs/search_documents ~ wiki/query_knowledge_base",
    ]);
  });

  test("the same job on two named products is no pair", () => {
    const lists = {
      slack: tool("post_message", "Post a message to Slack."),
      discord: tool("send_message", "Send a message to Discord."),
    };
    const servers = Object.entries(lists).map(([name, one]) => ({ name, head: readTools([one]), base: null }));
    expect([...crossServerCollisions(servers, []).values()].flat()).toEqual([]);
  });

  test("and for no others", async () => expect(await crossings({})).toEqual([]));

  test("a pair is accepted by its qualified names", async () => {
    const ignorePairs = [{ a: "wiki/ping", b: "docs/ping", reason: "Our client adds a prefix." }];
    expect(await crossings({ mountedTogether: [["docs", "wiki"]], ignorePairs })).toEqual([
      "docs/search_documents ~ wiki/query_knowledge_base",
    ]);
  });
});
