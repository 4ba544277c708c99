import { expect, test } from "vitest";
import { check, labels, tool, toolCases } from "./support.js";

toolCases("missing-annotations", [
  ["no annotations", { name: "delete_user" }, "note annotations"],
  ["only a title", { name: "db_drop_table", annotations: { title: "Drop" } }, "note annotations"],
  ["the hint", { name: "delete_order", annotations: { destructiveHint: true } }],
  ["a tool that reads about deleting", { name: "get_delete_status" }],
  ["a reading tool among annotated ones", { name: "list_users" }, "note annotations.readOnlyHint", /approval/],
  [
    "the Go SDK's unasked hint",
    { name: "list_orders", annotations: { readOnlyHint: false } },
    "note annotations.readOnlyHint",
  ],
  [
    "an author who set both hints",
    { name: "search_feedback", annotations: { readOnlyHint: false, destructiveHint: false } },
  ],
]);

test("a reading tool in a server without annotations is left alone", async () => {
  expect(labels(await check([tool("list_users"), tool("list_orders")]))).toEqual([]);
});
