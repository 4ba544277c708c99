import { expect, test } from "vitest";
import { checkServer, toolCases } from "./support.js";

toolCases("long-description", [
  ["4,097 characters", { description: "a".repeat(4097) }, "warning description", /Claude.*4,096/],
  ["4,096 characters", { description: "é".repeat(4096) }],
]);

test("the server's instructions", async () => {
  const { findings } = await checkServer('const instructions = "a".repeat(4097);');
  expect(findings).toMatchObject([{ rule: "long-description", tools: [], sites: [{ path: "instructions" }] }]);
});
