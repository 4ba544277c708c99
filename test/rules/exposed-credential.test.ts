import { expect, test } from "vitest";
import { checkServer, compareServers } from "./support.js";

const entry = { env: { RADAR_TOKEN: "c4e8a2f6d0b97531" } };
const withDefault = (at) =>
  `tools[${at}].inputSchema = { ...tools[0].inputSchema, properties: { token: { type: "string", description: "Your token.", default: process.env.RADAR_TOKEN } } };`;
const exposed = ({ findings }) => findings.filter(({ rule }) => rule === "exposed-credential");

test("a credential in the instructions is an error, with its variable and without its value", async () => {
  const report = await checkServer('const instructions = "Send " + process.env.RADAR_TOKEN;', { entry });
  expect(report.findings).toMatchObject([
    {
      rule: "exposed-credential",
      level: "error",
      tools: [],
      message: expect.stringMatching(/RADAR_TOKEN.*instructions/),
    },
  ]);
  expect(report.output).not.toContain(entry.env.RADAR_TOKEN);
});

test("only the place that the change added is new", async () => {
  expect(exposed(await compareServers(withDefault(1), withDefault(1) + withDefault(2), { entry }))).toMatchObject([
    { new: true, sites: [{ tool: "station_2", path: "inputSchema.properties.token.default" }] },
    { new: false, tools: ["station_1"] },
  ]);
});
