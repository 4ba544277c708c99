import { analyseSnapshots, renderMarkdown, toSnapshot } from "../../src/index.js";

export const text = (description) => ({ type: "string", description });

export function tool(name, description, properties = {}, required = [], more = {}) {
  const inputSchema = { type: "object", properties, required, additionalProperties: false };
  return { name, description, inputSchema, ...more };
}

export const reportOn = (base, head) => analyseSnapshots(toSnapshot(head), base && toSnapshot(base));

/** A comment, with its title and the part that a reader sees without a click. */
export function commentOn(base, head, options) {
  const whole = renderMarkdown(reportOn(base, head), options);
  return {
    whole,
    title: whole.split("\n")[0].replace("### Tool surface: ", ""),
    unfolded: whole.split("<details>")[0],
  };
}

const query = { query: text("Words to look for.") };
export const search = tool("search_documents", "Searches the knowledge base for documents.", query, ["query"]);
export const schemas = { schemas: { type: "array", items: { type: "string" }, description: "Schemas to list." } };
export const tables = tool("list_tables", "Lists the tables of the database.", schemas);
export const strictTables = tool(tables.name, tables.description, schemas, ["schemas"]);
export const remove = tool("delete_document", "Deletes one document by its id.", { id: text("The document's id.") }, [
  "id",
]);
export const purge = tool(
  "purge_index",
  "Erases an index and its documents.",
  { index: text("The index's name.") },
  ["index"],
  {
    annotations: { destructiveHint: true },
  },
);
export const BASE = [search, tables, remove];
