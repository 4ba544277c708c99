// The commands that may start a project's server, read from its manifest.
import { existsSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { parse as parseToml } from "smol-toml";
import type { ServerEntry } from "../../model/config/config.js";
import { messageOf, ToolsurfaceError } from "../../shared/errors.js";
import { isObject, type Json, own } from "../../shared/json.js";
import { foldersUp } from "../../shared/paths.js";
import { readJsonFile, readTextFile } from "../../shared/text/json-file.js";
import { readSources } from "../../source/files.js";

export interface Launches {
  /** The manifest names an MCP library. */
  usesSdk: boolean;
  /** The likeliest first. */
  entries: ServerEntry[];
}

type Reader = (dir: string, root: string) => Promise<Launches>;

const NOT_THE_SERVER = /client|example|script|lint|bench|setup|demo/i;

const keysOf = (value: Json | undefined): string[] => (isObject(value) ? Object.keys(value) : []);

function likeliestFirst(names: string[]): string[] {
  const score = (name: string): number =>
    Number(/mcp/i.test(name)) +
    Number(/serve/i.test(name)) +
    Number(/stdio/i.test(name)) -
    3 * Number(NOT_THE_SERVER.test(name));
  return names.toSorted((a, b) => score(b) - score(a));
}

const node: Reader = async (dir) => {
  const manifest = await readJsonFile(join(dir, "package.json"));
  const [bin, main, start] = [own(manifest, "bin"), own(manifest, "main"), own(own(manifest, "scripts"), "start")];
  const bins = isObject(bin) ? likeliestFirst(Object.keys(bin)).map((name) => bin[name]) : [bin];
  const script = (path: Json | undefined): ServerEntry[] => {
    if (typeof path !== "string") return [];
    const file = posix.normalize(path);
    return [/\.[cm]?ts$/.test(file) ? { command: "npx", args: ["tsx", file] } : { command: "node", args: [file] }];
  };
  // Without --silent, npm prints a banner on stdout, which carries the protocol.
  const started =
    typeof start === "string" && !/inspector/.test(start)
      ? [{ command: "npm", args: ["--silent", "start", "--"] }]
      : [];
  const conventional = ["server.js", "server.mjs", "index.js", "index.mjs"].find((file) => existsSync(join(dir, file)));
  const dependencies = ["dependencies", "devDependencies", "peerDependencies"].flatMap((key) =>
    keysOf(own(manifest, key)),
  );
  return {
    usesSdk: dependencies.some((name) =>
      /^@modelcontextprotocol\/(sdk|server)$|^(fastmcp|xmcp|mcp-framework|mcp-lite|tmcp)$/.test(name),
    ),
    entries: [...bins.flatMap(script), ...started, ...script(main), ...script(conventional)],
  };
};

async function readPyproject(dir: string): Promise<Json> {
  const file = join(dir, "pyproject.toml");
  const text = existsSync(file) ? await readTextFile(file) : "";
  try {
    return parseToml(text) as Json;
  } catch (error) {
    throw new ToolsurfaceError(
      `${file} is not valid TOML. Fix it, or give the server's command after \`--\`.`,
      messageOf(error),
    );
  }
}

const python: Reader = async (dir, root) => {
  const pyproject = await readPyproject(dir);
  const scripts = [own(pyproject, "project"), own(own(pyproject, "tool"), "poetry")].flatMap((table) =>
    keysOf(own(table, "scripts")),
  );
  const sources = readSources(dir, /\.py$/).filter(({ file }) => !NOT_THE_SERVER.test(file));
  const importsSdk = (text: string): boolean => /^\s*(from|import) (mcp\.server|fastmcp)\b/m.test(text);
  const runnable = sources.filter(
    ({ file, text }) => basename(file) === "__main__.py" || (importsSdk(text) && /__main__|^\w+\.run\(/m.test(text)),
  );
  const argsFor = (file: string): string[] => {
    const module = file
      .replace(/^src\//, "")
      .replace(/(\/__main__)?\.py$/, "")
      .replaceAll("/", ".");
    return dirname(file) !== "." && existsSync(join(dir, dirname(file), "__init__.py")) ? ["-m", module] : [file];
  };
  const usesUv = foldersUp(dir, root).some((folder) => existsSync(join(folder, "uv.lock")));
  const commands = [
    ...likeliestFirst(scripts).map((name) => [name]),
    ...likeliestFirst(runnable.map(({ file }) => file)).map((file) => ["python", ...argsFor(file)]),
  ];
  return {
    usesSdk: sources.some(({ text }) => importsSdk(text)),
    entries: commands.map((words) =>
      usesUv ? { command: "uv", args: ["run", "--frozen", ...words] } : { command: words[0], args: words.slice(1) },
    ),
  };
};

const go: Reader = async (dir) => {
  const programs = readSources(dir, /\.go$/).filter(
    ({ text }) => /^package main\b/m.test(text) && /^func main\(/m.test(text),
  );
  const folders = likeliestFirst([...new Set(programs.map(({ file }) => dirname(file)))]);
  return {
    usesSdk: /^(?!module).*(modelcontextprotocol\/go-sdk|mcp-go|go-mcp)/m.test(await readTextFile(join(dir, "go.mod"))),
    entries: folders.map((folder) => {
      const path = folder === "." ? "." : `./${folder}`;
      // This compiles into Go's cache and writes no binary, so that the start itself is quick.
      return {
        command: "go",
        args: ["run", path],
        ...(/^[\w./-]+$/.test(path) && { setup: `go list -export ${path}` }),
      };
    }),
  };
};

const READERS: [manifests: string[], reader: Reader][] = [
  [["package.json"], node],
  [["pyproject.toml", "requirements.txt", "setup.py"], python],
  [["go.mod"], go],
];

/** One for each language that has a manifest in `dir`. */
export function readLaunches(dir: string, root: string): Promise<Launches[]> {
  const present = READERS.filter(([manifests]) => manifests.some((name) => existsSync(join(dir, name))));
  return Promise.all(present.map(([, read]) => read(dir, root)));
}
