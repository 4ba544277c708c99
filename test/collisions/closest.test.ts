import { expect, test } from "vitest";
import { nearestNeighbours } from "../../src/analyse/collisions/nearest.js";
import { readTools } from "../../src/model/tool.js";
import { analyseLists } from "../support/check.js";
import { QUERY, SEARCH, tool, UNRELATED } from "./tools.js";

const BASE = [...UNRELATED, SEARCH];
const PURGE = tool("purge_index", "Erases an index and its documents. This cannot be undone.", "index");
const closestTo = async (...added) => (await analyseLists([...BASE, ...added], { base: BASE })).closest;

test("an added tool is shown with the nearest existing one and both first sentences, and is no finding", async () => {
  const { closest, collisions } = await analyseLists([...BASE, PURGE], { base: BASE });
  expect(closest).toEqual([
    {
      tool: "purge_index",
      to: "delete_document",
      summary: "Erases an index and its documents",
      toSummary: "Delete a document",
    },
  ]);
  expect(collisions).toEqual([]);
});

test("the tool that it collides with is the closest", async () => {
  expect(await closestTo(QUERY)).toMatchObject([{ tool: QUERY.name, to: SEARCH.name }]);
});

test("a duplicate in other words is shown with its original, and not with a tool that shares its noun", async () => {
  const base = [
    tool("list_deployments", "List the deployments of a cluster.", "cluster"),
    tool("get_pod", "Get a pod.", "name"),
    tool("scale_deployment", "Scale a deployment.", "name", "replicas"),
  ];
  const added = tool("resize_workload", "Change how many replicas a pod has.", "deployment", "count");
  expect((await analyseLists([...base, added], { base })).closest).toMatchObject([{ to: "scale_deployment" }]);
});

test("nothing is shown when nothing is near", async () => {
  expect(await closestTo(tool("get_forecast", "Get tomorrow's weather for a city.", "city"))).toEqual([]);
});

test("another added tool, or a removed one, is not an existing tool", async () => {
  const weather = ["get_forecast", "get_weather_alerts"].map((name) => tool(name, `Weather: ${name}.`, "city"));
  expect(await closestTo(...weather)).toEqual([]);
  const { closest } = await analyseLists([UNRELATED[3], PURGE], { base: [UNRELATED[3], UNRELATED[1]] });
  expect(closest).toEqual([]);
});

test("without a base there is no closest tool", async () => {
  expect((await analyseLists(BASE)).closest).toEqual([]);
});

test("neighbours come nearest first, for the tools that are asked about", () => {
  const tools = readTools([...BASE, QUERY]);
  const neighbours = nearestNeighbours(tools, 3, tools.slice(-1));
  expect([...neighbours.keys()]).toEqual([QUERY.name]);
  expect(neighbours.get(QUERY.name)).toMatchObject({ length: 3, 0: SEARCH.name });
});
