import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { commit, tempRepo } from "../support/git.js";
import { cli, tempDir } from "../support/run.js";
import { rawServer } from "../support/servers.js";

export const serving = (...names) => rawServer(`serve(${JSON.stringify(names)}.map((name) => tool(name)))`);
export const NODE = ["--", "node", "server.mjs"];
export const ADDED = { comparison: "compared", changes: [{ tool: "b", kind: "added" }] };
export const REMOVED = { comparison: "compared", changes: [{ tool: "b", kind: "removed" }] };
export const IGNORED = { ".gitignore": "node_modules\ndist\n.venv\n.env*\n*.local.json\n__pycache__\n" };

/** A repository whose last commit adds the tool `b`. */
export function addsTool(files = {}, path = "server.mjs") {
  const cwd = tempRepo({ [path]: serving("a"), ...IGNORED, ...files });
  commit(cwd, { [path]: serving("a", "b") });
  return cwd;
}

export const check = (cwd, args, env) => cli(["check", "--base", "HEAD~1", "--format", "json", ...args], { cwd, env });

/** Compares the work tree with the last commit. */
export const checkEdits = (cwd, args, env) => check(cwd, ["--base", "HEAD", ...args], env);

/** A shell line, and how often it has run. */
export function counter() {
  const file = join(tempDir(), "runs");
  return { line: `echo >> "${file}"`, runs: () => (existsSync(file) ? readFileSync(file, "utf8").length : 0) };
}

export const pythonServer = (...names) => `import json, sys
for line in sys.stdin:
    request = json.loads(line)
    tools = [{"name": name, "inputSchema": {"type": "object"}} for name in ${JSON.stringify(names)}]
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": {"protocolVersion": "2025-06-18", "tools": tools}}), flush=True)
`;
