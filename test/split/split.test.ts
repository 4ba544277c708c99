import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findCollisions, proposeSplit } from "../../src/index.js";
import { cli, ROOT, tempDir } from "../support/run.js";

const tool = (name, description, ...parameters) => ({
  name,
  description,
  inputSchema: { type: "object", properties: Object.fromEntries(parameters.map((key) => [key, { type: "string" }])) },
});
const DATABASE = [
  tool("run_query", "Run a read-only SQL query.", "sql"),
  tool("create_index", "Create an index on a column.", "table", "column"),
  tool("explain", "Show the plan of a statement.", "statement"),
  tool("vacuum", "Reclaim the space of deleted rows.", "table"),
  tool("grant_role", "Give a user a role.", "user", "role"),
  tool("whoami", "Name the signed-in user."),
];
const JOBS = { analytics: ["run_query", "explain"], admin: ["create_index", "vacuum", "grant_role"] };

const toolsByServer = ({ servers }) => Object.fromEntries(servers.map(({ name, tools }) => [name, tools]));
const split = (file, content, ...args) =>
  cli(["split", "list.json", "--jobs", file, ...args], { cwd: tempDir({ "list.json": DATABASE, [file]: content }) });
const propose = (tools, jobs) =>
  proposeSplit(
    tools,
    Object.entries(jobs).map(([name, used]) => ({ name, tools: used })),
  );

test("an analytics job and an admin job give those two servers", async () => {
  const { code, stdout } = await split("jobs.json", JOBS);
  expect(code).toBe(0);
  expect(stdout.replace(/about \d+/g, "about N")).toBe(`Split into 2 servers
Today: 6 tools, 7 fields (0 required), about N tokens

analytics: 2 tools, 2 fields (0 required), about N tokens
  run_query, explain

admin: 3 tools, 5 fields (0 required), about N tokens
  create_index, vacuum, grant_role

Never used: 1 tool, 0 fields (0 required), about N tokens
  whoami
`);
});

test("a live server is split, with jobs from stdin", async () => {
  const server = join(ROOT, "node_modules/@modelcontextprotocol/server-filesystem/dist/index.js");
  const jobs = { browse: ["list_directory", "get_file_info"], edit: ["write_file", "edit_file"] };
  const args = ["split", "--jobs", "-", "--format", "json", "--", process.execPath, server, tempDir()];
  const result = JSON.parse((await cli(args, { input: JSON.stringify(jobs) })).stdout);
  expect(toolsByServer(result)).toEqual(jobs);
  expect(result.unused.counts.tools).toBe(result.counts.tools - 4);
});

describe("the jobs file", () => {
  const uses = Object.entries(JOBS).flatMap(([job, tools]) => tools.map((name) => [job, name]));
  const rows = (format) => uses.map(format).join("\n");
  const long = `job,tool\n${rows((use) => use.join())}\n`;
  test.each([
    ["records", "j.json", { jobs: Object.entries(JOBS).map(([name, tools]) => ({ name, tools })) }],
    ["one record a line", "j.jsonl", rows(([job, name]) => JSON.stringify({ session: 1, job, tool_name: name }))],
    ["counts", "j.json", { analytics: { run_query: 9, explain: 1, whoami: 0 }, admin: { tools: JOBS.admin } }],
    ["JSON with a comment and a byte-order mark", "j.json", `\ufeff// Jobs\r\n${JSON.stringify(JOBS)}`],
    ["a row for each use", "j.csv", long],
    ["no header", "j.csv", rows((use) => use.join())],
    [
      "UTF-16 with tabs",
      "j.txt",
      Buffer.from(`\ufeff${long.replaceAll(",", "\t").replaceAll("\n", "\r\n")}`, "utf16le"),
    ],
    [
      "a title, semicolons, merged cells, capitals and a total",
      "j.csv",
      "sep=;\nUsage, May;;\n;;\nJob name;Tool;Calls\nanalytics;Run_query;1.200\n;explain;3\n;whoami;0\nadmin;create_index;1\n;vacuum;1\nAdmin.;grant_role;2\nTotal;;1.207\n",
    ],
    ["a header in another language", "j.csv", `Werkzeug;Aufgabe\n${rows(([job, name]) => `${name};${job}`)}`],
    ["a list in a cell", "j.csv", 'job,tools\nanalytics,"run_query, explain"\nadmin,create_index;vacuum;grant_role'],
    ["a row for each job", "j.csv", "analytics,run_query,explain\nadmin,create_index,vacuum,grant_role"],
    ["a column for each job", "j.csv", "analytics,admin\nrun_query,create_index\nexplain,vacuum\n,grant_role"],
    [
      "ticks under tools",
      "j.csv",
      ",Run Query,explain,create_index,vacuum,grant_role\nanalytics,x,x,,,\nadmin,0,0,4,1,TRUE",
    ],
    [
      "ticks under jobs",
      "j.csv",
      `tool,analytics,admin\n${rows(([job, name]) => name + (job === "admin" ? ",,x" : ",x,"))}`,
    ],
  ])("%s", async (_, file, content) => {
    const { stdout, stderr } = await split(file, content, "--format", "json");
    expect(stderr).toBe("");
    expect(toolsByServer(JSON.parse(stdout))).toEqual(JOBS);
    expect(JSON.parse(stdout).unknownTools).toEqual([]);
  });

  test.each([
    ["j.csv", "", "names none of the server's tools"],
    ["j.json", { analytics: ["other_tool"] }, "names none of the server's tools"],
    ["j.json", { analytics: [1] }, "`analytics[0]` is not a tool's name"],
    ["j.json", [{ job: "analytics" }], '`[0]` has no "tools"'],
    ["j.csv", "when,who,tool\nMay,Ann,vacuum", "Cannot tell which column"],
    ["j.csv", "job,vacuum,explain\na,1,1\nb,#REF!,1", "`#REF!` for `b` under `vacuum`"],
    ["j.csv", 'job,tool\na,"vacuum', "not valid CSV"],
    ["j.xlsx", "PK\u0003\u0004\0\0", "Save it as CSV"],
  ])("%s holding %j is refused", async (file, content, message) => {
    expect(await split(file, content)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  });

  test("a misspelt tool is reported with the nearest name, and a job's name stays text", async () => {
    const { stdout } = await split("j.json", { ...JOBS, "\u001b[2J\n::error::x": ["whoami", "vacum"] });
    expect(stdout).toContain("`vacum`. Did you mean `vacuum`?");
    expect(stdout).not.toContain("\u001b");
    expect(stdout).not.toContain("::error::");
  });
});

describe("the proposal", () => {
  test("a tool that every job needs is shared, and does not join them", () => {
    const jobs = { analytics: [...JOBS.analytics, "whoami"], admin: [...JOBS.admin, "whoami"] };
    expect(toolsByServer(propose(DATABASE, jobs))).toEqual({ ...JOBS, shared: ["whoami"] });
  });

  test("one stray job among many moves nothing, and is named", () => {
    const many = [1, 2, 3, 4, 5].flatMap((n) => Object.entries(JOBS).map(([job, tools]) => [`${job} ${n}`, tools]));
    const result = propose(DATABASE, { ...Object.fromEntries(many), stray: ["explain", "vacuum"] });
    expect(result.servers.map(({ tools }) => tools)).toEqual(Object.values(JOBS));
    expect(result.spanningJobs).toEqual([{ job: "stray", servers: ["analytics 1", "admin 1"] }]);
  });

  test("jobs that mostly overlap are one server", () => {
    const result = propose(DATABASE, { a: ["run_query", "explain", "vacuum"], b: ["run_query", "explain", "whoami"] });
    expect(result.servers).toMatchObject([{ jobs: ["a", "b"], tools: ["run_query", "explain", "vacuum", "whoami"] }]);
  });

  const twins = ["search_documents", "find_documents"];
  const withTwins = [...DATABASE, ...twins.map((name) => tool(name, "Search the documents for a query.", "query"))];

  test("colliding tools go apart though their jobs overlap", () => {
    expect(findCollisions(withTwins)).toHaveLength(1);
    const result = propose(withTwins, { a: [...JOBS.analytics, twins[0]], b: [...JOBS.analytics, twins[1]] });
    expect(result.separatedCollisions).toHaveLength(1);
    expect(result.servers.flatMap(({ collisions }) => collisions)).toEqual([]);
  });

  test("colliding tools that one job needs stay together, as a collision left", () => {
    const result = propose(withTwins, { ...JOBS, research: twins });
    expect(result.servers[2]).toMatchObject({ name: "research", tools: twins, collisions: [expect.anything()] });
  });

  test("each tool is in exactly one part, whatever the order of the jobs", () => {
    const names = withTwins.map(({ name }) => name);
    const partsOf = (jobs) => {
      const { servers, unused } = propose(withTwins, { ...jobs });
      expect([...servers, unused].flatMap(({ tools }) => tools).sort()).toEqual(names.toSorted());
      return servers.map(({ tools }) => tools.join()).sort();
    };
    fc.assert(
      fc.property(fc.array(fc.subarray(names, { maxLength: 4 }), { maxLength: 8 }), (jobs) => {
        expect(partsOf(jobs.toReversed())).toEqual(partsOf(jobs));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
