import { describe, expect, test } from "vitest";
import { check, checkServer, labels, tool, toolCases } from "./support.js";

toolCases("tool-name", [
  [
    "dots, which the specification allows",
    { name: "admin.tools.list" },
    "warning name",
    /not portable.*Claude API and the OpenAI API/,
  ],
  ["a space", { name: "Summarize Detection" }, "warning name"],
  ["65 characters", { name: "a".repeat(65) }, "warning name", /64 characters/],
  [
    "64 characters leave no room for a prefix",
    { name: "a".repeat(64) },
    "warning name",
    /any server name.*OpenAI.*Cursor/,
  ],
  ["an empty name", { name: "" }, "warning name", /specification/],
  ["a leading digit", { name: "21st_century_forecast" }, "note name", /Kimi/],
]);

describe("with Gemini alone", () => {
  const open = { inputSchema: { type: "object" } };
  toolCases(
    "tool-name",
    [
      ["a leading digit", { name: "3d_render", ...open }, "warning name", /Gemini/],
      ["dots are fine", { name: "admin.tools.list", ...open }],
    ],
    { config: { clients: ["gemini"] } },
  );
});

describe("the server's name counts", () => {
  const named = (server, length) => check({ serverInfo: { name: server }, tools: [tool("a".repeat(length))] });

  test("as the server declares it", async () => {
    const server = "s".repeat(43);
    expect((await named(server, 23)).findings).toMatchObject([
      { level: "warning", message: expect.stringContaining(server) },
    ]);
    expect(labels(await named(server, 17))).toEqual([]);
    expect(labels(await named("A Long Title That Nobody Would Type As A Key", 23))).toEqual([]);
  });

  test("as the config names it", async () => {
    const { findings } = await checkServer(`tools[0].name = "${"a".repeat(57)}";`);
    expect(findings).toMatchObject([{ rule: "tool-name", message: expect.stringMatching(/`live`.*Cursor/) }]);
  });
});
