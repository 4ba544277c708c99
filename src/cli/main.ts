#!/usr/bin/env node
import { VERSION } from "../shared/version.js";

interface Command {
  help: string;
  run(argv: string[]): Promise<number>;
}

const COMMANDS: Record<string, () => Promise<Command>> = {
  check: () => import("./check.js"),
  capture: () => import("./capture.js"),
  fix: () => import("./fix.js"),
  split: () => import("./split.js"),
  audit: () => import("./audit.js"),
  explain: () => import("./explain.js"),
  init: () => import("./init.js"),
};

const HELP = `toolsurface ${VERSION}: shows what a change does to an MCP server's tool list.

Commands
  check [SOURCE]       count a server's tools and find problems; with --base, also show what changed
  capture [SOURCE]     save a server's tool list as a JSON snapshot
  fix [CODEMOD...]     edit the server's source: close-schemas, sort-tools, spotlight, cache-hints
  split [SOURCE]       propose how to divide a server, by which tools are used together
  audit FILE           report on all the servers in an MCP client's config together
  explain [RULE]       show what a rule finds, and why it matters
  init                 write a config and a GitHub workflow for this repository

SOURCE is "-- COMMAND...", a URL or a JSON file with a tool list. Without one, the servers in toolsurface.json are used.

Examples
  toolsurface check -- node dist/server.js
  toolsurface check --base main -- uv run my-server
  toolsurface capture https://example.com/mcp -o tools.lock.json
  toolsurface fix --dry-run

Run toolsurface COMMAND --help for a command's options.
Exit codes: 0 success, 1 found problems, 2 could not run.`;

async function main(argv: string[]): Promise<number> {
  const ownWords = argv.slice(0, argv.includes("--") ? argv.indexOf("--") : undefined);
  const wantsHelp =
    argv.length === 0 || argv[0] === "help" || ownWords.some((word) => word === "--help" || word === "-h");
  const [name = "", ...rest] = argv[0] === "help" ? argv.slice(1) : argv;
  const load = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (wantsHelp || name === "--version" || name === "-v") {
    const text = wantsHelp ? ((await load?.())?.help ?? HELP) : VERSION;
    await new Promise((done) => process.stdout.write(`${text}\n`, done));
    return 0;
  }
  if (load) return (await load()).run(rest);
  const { suggest } = await import("../shared/text/nearest.js");
  process.stderr.write(`toolsurface: Unknown command. ${suggest(name, Object.keys(COMMANDS))}\n`);
  return 2;
}

// Exiting ends whatever still runs, such as a base that is being built when the head has failed.
void main(process.argv.slice(2)).then((code) => process.exit(code));
