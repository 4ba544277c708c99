// Extracts the request schemas that the fake GitHub API enforces from GitHub's REST description.
// Usage: npx tsx scripts/github-schemas.ts <@octokit/openapi>/generated/api.github.com.json && npm run format
import { readFileSync, writeFileSync } from "node:fs";

const OPERATIONS = new Set([
  "users/get-authenticated",
  "issues/list-comments",
  "issues/create-comment",
  "issues/update-comment",
  "issues/delete-comment",
  "issues/list-events",
  "pulls/delete-review-comment",
  "repos/list-pull-requests-associated-with-commit",
  "pulls/list",
  "pulls/get",
  "pulls/create",
  "pulls/update",
  "pulls/list-files",
  "pulls/list-review-comments",
  "pulls/create-review",
  "git/get-ref",
  "git/create-ref",
  "git/update-ref",
  "git/delete-ref",
  "git/get-commit",
  "git/create-commit",
  "git/create-tree",
  "git/create-blob",
  "repos/compare-commits",
]);

interface Operation {
  operationId: string;
  parameters?: { name: string; in: string; schema: unknown }[];
  requestBody?: { content: Record<string, { schema: unknown }> };
}

const [file] = process.argv.slice(2);
if (!file) throw new Error("Give the path of api.github.com.json.");
const description = JSON.parse(readFileSync(file, "utf8"));

/** Inlines references and drops the prose. */
function reduce(key: string, value: unknown): unknown {
  if (key === "example" || (key === "description" && typeof value === "string")) return undefined;
  const reference = (value as { $ref?: string } | null)?.$ref;
  const steps = reference?.split("/").slice(1);
  return steps ? steps.reduce((parent, step) => parent[step], description) : value;
}

const operations: Record<string, unknown> = {};
for (const [path, methods] of Object.entries<Record<string, Operation>>(description.paths)) {
  for (const [method, { operationId, parameters = [], requestBody }] of Object.entries(methods)) {
    if (!OPERATIONS.has(operationId)) continue;
    const resolved: typeof parameters = JSON.parse(JSON.stringify(parameters, reduce));
    const query = resolved.filter((parameter) => parameter.in === "query").map(({ name, schema }) => [name, schema]);
    operations[operationId] = {
      method: method.toUpperCase(),
      path,
      query: Object.fromEntries(query),
      body: requestBody?.content["application/json"]?.schema,
    };
  }
}

const source = `GitHub's REST API description, as published in @octokit/openapi ${description.info.version}. MIT licence, copyright GitHub and the Octokit contributors.`;
writeFileSync("test/action/support/rest-schemas.json", JSON.stringify({ source, operations }, reduce, 2));
