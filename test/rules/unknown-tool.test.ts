import { expect, test } from "vitest";
import { check, params, TEXT, tool } from "./support.js";

const OTHERS = [tool("billing_void_invoice"), tool("get_customers", params({ sort_by: { enum: ["get_newest"] } }))];
const saying = (description, others = OTHERS) => [tool("draft_invoice", { description }), ...others];
const found = async (head, base) =>
  (await check(head, { base })).findings.filter(({ rule }) => rule === "unknown-tool");

test.each([
  ["Use send_invoice to deliver it.", "_invoice`"],
  ["Undo it with `void_invoice`.", "`billing_void_invoice`"],
  ["The id comes from the getCustomers tool.", "`get_customers`"],
  ["Call get_customer() first.", "`get_customers`"],
])("%s", async (text, nearest) => {
  expect(await found(saying(text))).toMatchObject([
    { level: "warning", tools: ["draft_invoice"], message: expect.stringContaining(`${nearest}. Correct`) },
  ]);
});

test.each([
  "Use get_customers first, with `sort_by` set to `get_newest`.",
  "A read-only tool. See docs/get_started.md and use get_all=true.",
  "Use the `create_time` field.",
  "Replaces the send_invoice tool.",
  "Use `send_email` from the mail server.",
  "Runs SELECT * FROM read_parquet('a').",
  "The kinds are `ask_hn` and `show_hn`.",
])("%s is fine", async (text) => {
  expect(await found(saying(text))).toEqual([]);
});

test("in the instructions and in a parameter's description", async () => {
  const tools = [tool("rain", params({ id: { ...TEXT, description: "From list_customers." } })), ...OTHERS];
  expect(await found({ instructions: "- get_invoices: shows all", tools })).toMatchObject([
    { sites: [{ tool: "", path: "instructions" }] },
    { sites: [{ tool: "rain", path: "inputSchema.properties.id.description" }] },
  ]);
});

test("it is new in the change that removes the tool, however the text refers to it", async () => {
  const text = "Afterwards invoice_mailer delivers it.";
  expect(await found(saying(text), saying(text, [tool("invoice_mailer")]))).toMatchObject([{ new: true }]);
  const stale = saying("Use send_invoice next.");
  expect(await found(stale, stale)).toMatchObject([{ new: false }]);
});

test("after a rename it gives the new name", async () => {
  const listing = (name) =>
    saying("Use web_search first.", [
      tool(name, params({ query: TEXT })),
      tool("web_research", { description: "Writes a long report." }),
    ]);
  expect(await found(listing("web_find"), listing("web_search"))).toMatchObject([
    { new: true, message: expect.stringContaining("`web_find`. Correct") },
  ]);
});
