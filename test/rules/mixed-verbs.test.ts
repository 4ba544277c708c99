import { toolCases } from "./support.js";

toolCases("mixed-verbs", [
  ["the usual verb", { name: "get_user" }],
  ["the usual verb behind a prefix", { name: "shop_get_order" }],
  ["the rarer verb", { name: "fetchInvoice" }, "note name", /`fetch` where other tools use `get`/],
  ["a job that is called fetch", { name: "git_fetch" }],
  ["a verb with no rival", { name: "modify_order" }],
]);
