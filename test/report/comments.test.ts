// Whole comments, so that a change of wording shows in review. `npx vitest run -u` writes them again.
import { expect, test } from "vitest";
import { analyseSnapshots, renderMarkdown, toSnapshot } from "../../src/index.js";

const text = (description) => ({ type: "string", description });

function tool(name, description, properties, required = []) {
  return { name, description, inputSchema: { type: "object", properties, required, additionalProperties: false } };
}

const query = { query: text("Words to look for.") };
const search = tool("search_documents", "Searches the knowledge base for documents.", query, ["query"]);
const schemas = { schemas: { type: "array", items: { type: "string" }, description: "Schemas to list." } };
const tables = tool("list_tables", "Lists the tables of the database.", schemas);
const remove = tool("delete_document", "Deletes one document.", { id: text("The document's id.") }, ["id"]);
const purge = {
  ...tool("purge_index", "Erases an index and its documents.", { index: text("The index's name.") }, ["index"]),
  annotations: { destructiveHint: true },
};
const BASE = [search, tables, remove];

test.each([
  ["no-base", BASE, undefined],
  ["reworded", [{ ...search, description: "Searches the knowledge base for pages." }, tables, remove], BASE],
  ["added-and-colliding", [...BASE, purge, { ...search, name: "query_knowledge_base" }], BASE],
  ["breaking", [search, tool(tables.name, tables.description, schemas, ["schemas"])], BASE],
])("the comment for %s", async (name, head, base) => {
  const comment = renderMarkdown(analyseSnapshots(toSnapshot(head), base && toSnapshot(base)));
  await expect(comment).toMatchFileSnapshot(`comments/${name}.md`);
});
