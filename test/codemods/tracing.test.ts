import { expect, test } from "vitest";
import { fix, lowLevel, project, read } from "./support.js";

test("objects that spread each other are searched once", async () => {
  const updates = Array.from({ length: 12 }, (_, at) => `registry = { ...registry, step${at}: true };`).join("\n");
  const body = `let registry = { tools: [{ name: "a", inputSchema: { type: "object", properties: {} } }] };\n${updates}`;
  const dir = project({ "server.js": lowLevel(body, "({ tools: registry.tools })") });
  const before = read(dir, "server.js");
  expect((await fix(dir, ["close-schemas"])).written).toContain("server.js");
  expect(read(dir, "server.js")).not.toBe(before);
});
