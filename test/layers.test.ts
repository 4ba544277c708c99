import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/run.js";

/** A layer imports only from those before it. */
const LAYERS = "shared model analyse render servers judge source commands github cli action index.ts".split(" ");
const CODEMODS_USE = ["shared", "model"];
const CODEMODS_USED_FROM = LAYERS.indexOf("source");

const files = ["src", "codemods"].flatMap((top) =>
  readdirSync(join(ROOT, top), { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => `${top}/${file.replaceAll("\\", "/")}`),
);

/** Every relative import, types and lazy imports included. */
const imports = files.flatMap((from) =>
  [...readFileSync(join(ROOT, from), "utf8").matchAll(/(?:from |import\(?\s*)"(\.[^"]*)\.js"/g)]
    .map(([, path]) => ({ from, to: `${posix.join(posix.dirname(from), path)}.ts` }))
    .filter(({ to }) => files.includes(to)),
);

const layerOf = (file) => (file.startsWith("codemods/") ? "codemods" : file.split("/")[1]);

function isAllowed(from, to) {
  if (from === to) return true;
  if (from === "codemods") return CODEMODS_USE.includes(to);
  if (to === "codemods") return LAYERS.indexOf(from) >= CODEMODS_USED_FROM;
  return LAYERS.indexOf(to) < LAYERS.indexOf(from);
}

test("src holds only the layers", () => {
  expect(readdirSync(join(ROOT, "src")).filter((name) => !LAYERS.includes(name))).toEqual([]);
});

test("imports point one way", () => {
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(({ from, to }) => !isAllowed(layerOf(from), layerOf(to)))).toEqual([]);
});

test("no folders that stand side by side are in a cycle", () => {
  let edges = imports.flatMap(({ from, to }) => {
    const [a, b] = [from, to].map((file) => posix.dirname(file).split("/"));
    const depth = a.findIndex((name, at) => name !== b[at]) + 1;
    // Between src and codemods, the layers above are the rule.
    return depth > 1 && depth <= b.length ? [[a, b].map((names) => names.slice(0, depth).join("/"))] : [];
  });
  // An import can be part of a cycle only while its target imports something, and its source is imported.
  for (let count = -1; count !== edges.length; ) {
    count = edges.length;
    const [sources, targets] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
    edges = edges.filter(([from, to]) => sources.has(to) && targets.has(from));
  }
  expect([...new Set(edges.map((edge) => edge.join(" imports ")))]).toEqual([]);
});
