// Writes docs/comment.png: the comment on a small example, drawn by Chromium. Run it with `npx tsx`.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import MarkdownIt from "markdown-it";
import { analyseSnapshots, type Json, renderMarkdown, toSnapshot } from "../src/index.js";

const PICTURE = fileURLToPath(new URL("../docs/comment.png", import.meta.url));
const WIDTH = 880;

function tool(
  name: string,
  description: string,
  properties: Record<string, Json>,
  required: string[],
  hint: string,
): Json {
  const inputSchema = { type: "object", properties, required, additionalProperties: false };
  return { name, description, inputSchema, annotations: { [hint]: true } };
}

const text = (description: string): Json => ({ type: "string", description });
const list = (description: string): Json => ({ type: "array", items: { type: "string" }, description });
const search = (name: string): Json =>
  tool(
    name,
    "Searches the knowledge base for documents.",
    { query: text("Words to look for.") },
    ["query"],
    "readOnlyHint",
  );
const tables = (required: string[]): Json =>
  tool(
    "list_tables",
    "Lists the tables of the database.",
    { schemas: list("Schemas to list.") },
    required,
    "readOnlyHint",
  );
const add = (tags: Json): Json =>
  tool(
    "add_document",
    "Stores a text so that searches find it.",
    { body: text("The text."), tags },
    ["body"],
    "idempotentHint",
  );
const remove = tool(
  "delete_document",
  "Deletes one document by its id.",
  { id: text("The document's id.") },
  ["id"],
  "destructiveHint",
);
const purge = tool(
  "purge_index",
  "Erases an index and its documents.",
  { index: text("The index's name.") },
  ["index"],
  "destructiveHint",
);

const base = [search("search_documents"), tables([]), add({ type: "array", description: "Labels to attach." }), remove];
const head = [
  search("search_documents"),
  tables(["schemas"]),
  add(list("Labels to attach.")),
  remove,
  purge,
  search("query_knowledge_base"),
];
const comment = renderMarkdown(analyseSnapshots(toSnapshot(head), toSnapshot(base)), {
  rulesUrl: "rules.md",
  fullReportAt: "the job summary",
});

const STYLE = `
  body { margin: 0; padding: 8px 24px; border: 1px solid #d1d9e0; border-radius: 6px; color: #1f2328; font: 14px/1.5 "Noto Sans", sans-serif }
  code { padding: 2px 5px; border-radius: 6px; background: #eff1f3; font-size: 85%; font-family: "DejaVu Sans Mono", monospace }
  table { border-collapse: collapse }
  th, td { padding: 6px 12px; border: 1px solid #d1d9e0 }
  a { color: #0969da }`;

const dir = mkdtempSync(join(tmpdir(), "comment-picture-"));
try {
  const page = join(dir, "comment.html");
  const body = new MarkdownIt({ html: true }).render(comment);
  writeFileSync(
    page,
    `<!doctype html><meta charset="utf-8"><style>${STYLE}</style><body onload="document.title = document.body.offsetHeight">${body}`,
  );
  const chromium = (height: number, ...flags: string[]): string =>
    execFileSync(
      "chromium",
      [
        "--headless",
        "--no-sandbox",
        "--disable-background-networking",
        "--hide-scrollbars",
        `--user-data-dir=${dir}`,
        `--window-size=${WIDTH},${height}`,
        ...flags,
        page,
      ],
      { encoding: "utf8", stdio: "pipe" },
    );
  const height = Number(/<title>(\d+)/.exec(chromium(WIDTH, "--dump-dom"))?.[1]);
  chromium(height, "--force-device-scale-factor=2", `--screenshot=${PICTURE}`);
} finally {
  rmSync(dir, { recursive: true, force: true });
}
