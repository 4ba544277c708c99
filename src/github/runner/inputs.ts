// Read straight from the environment: @actions/core takes 40 ms to load, which can wait until the servers are building.
import { resolve } from "node:path";
import { type FailOn, parseFailOn } from "../../analyse/gate.js";
import type { ServerEntry } from "../../model/config/config.js";
import { parseHeaders, parseTimeout } from "../../model/config/given.js";
import { CODEMOD_NAMES, type CodemodName } from "../../model/report.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { suggest } from "../../shared/text/nearest.js";
import { quote } from "../../shared/text/quote.js";
import { maskCredentials } from "../../shared/text/redact.js";

const { statSync } = process.getBuiltinModule("node:fs");

export interface Inputs {
  server: ServerEntry;
  workspace: string;
  /** `working-directory`, absolute. */
  dir: string;
  configFile: string | undefined;
  base: string;
  failOn: FailOn[];
  comment: "true" | "false" | "always";
  name: string;
  fix: CodemodName[];
  mode: "auto" | "check" | "publish";
  token: string;
}

function input(name: string): string {
  return process.env[`INPUT_${name.toUpperCase()}`]?.trim() ?? "";
}

export function readInputs(): Inputs {
  const workspace = process.env.GITHUB_WORKSPACE || process.cwd();
  const dir = resolve(workspace, input("working-directory"));
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory())
    throw new ToolsurfaceError(
      `There is no folder ${quote(input("working-directory"))}. Check \`working-directory\`, and run actions/checkout first.`,
    );
  const codemods = input("fix").split(/[\s,]+/);
  return {
    server: readServer(),
    workspace,
    dir,
    configFile: input("config") ? resolve(dir, input("config")) : undefined,
    base: input("base"),
    failOn: parseFailOn(input("fail-on")),
    comment: oneOf("comment", input("comment").toLowerCase() || "true", ["true", "false", "always"]),
    name: readName(),
    fix: codemods.filter((name) => name && name !== "false").map((name) => oneOf("fix", name, CODEMOD_NAMES)),
    mode: oneOf("mode", input("mode") || "auto", ["auto", "check", "publish"]),
    token: input("github-token"),
  };
}

function oneOf<const Choice extends string>(name: string, value: string, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw new ToolsurfaceError(`The input ${quote(name)} does not take ${quote(value)}. ${suggest(value, choices)}`);
}

function readServer(): ServerEntry {
  const headerLines = input("headers").match(/\S.*/g) ?? [];
  return {
    command: input("command") || undefined,
    url: input("url") || undefined,
    setup: input("setup") || undefined,
    timeout: parseTimeout(input("timeout") || undefined, "The input `timeout`"),
    headers: parseHeaders(headerLines, "Each line of the input `headers`"),
  };
}

/** The default is the job's matrix as JSON, which is `null` outside a matrix. */
function readName(): string {
  const values = (value: unknown): unknown[] =>
    typeof value === "object" ? Object.values(value ?? {}).flatMap(values) : [value];
  let name = input("name");
  try {
    if (/^(null$|\{)/.test(name)) name = values(JSON.parse(name)).join(", ");
  } catch {
    // A name of the user's own that opens with a brace.
  }
  return maskCredentials(name);
}
