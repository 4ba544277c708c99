import { statSync } from "node:fs";
import { resolve } from "node:path";
import { getInput } from "@actions/core";
import { parseFailOn } from "../analyse/gate.js";
import type { Inputs } from "../github/runner/inputs.js";
import { type JudgeSettings, readJudgeSettings } from "../judge/settings.js";
import type { ServerEntry } from "../model/config/config.js";
import { parseHeaders, parseTimeout } from "../model/config/given.js";
import { CODEMOD_NAMES } from "../model/names.js";
import { ToolsurfaceError } from "../shared/errors.js";
import { JUDGE_KEY } from "../shared/process/judge-key.js";
import { suggest } from "../shared/text/nearest.js";
import { quote } from "../shared/text/quote.js";
import { maskCredentials } from "../shared/text/redact.js";

export function readInputs(): Inputs {
  const workspace = process.env.GITHUB_WORKSPACE || process.cwd();
  const dir = resolve(workspace, getInput("working-directory"));
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory())
    throw new ToolsurfaceError(
      `There is no folder ${quote(getInput("working-directory"))}. Check \`working-directory\`, and run actions/checkout first.`,
    );
  const server = readServer();
  return {
    server,
    workspace,
    dir,
    configFile: getInput("config") ? resolve(dir, getInput("config")) : undefined,
    base: getInput("base"),
    asBuilt: oneOf("as-built", getInput("as-built").toLowerCase() || "false", ["true", "false"]) === "true",
    failOn: parseFailOn(getInput("fail-on")),
    acceptLabel: getInput("accept-label") || "toolsurface-accept",
    comment: oneOf("comment", getInput("comment").toLowerCase() || "true", ["true", "false", "always"]),
    name: readName(),
    fix: readFix(),
    verify: getInput("verify") || undefined,
    mode: oneOf("mode", getInput("mode") || "auto", ["auto", "check", "publish"]),
    token: getInput("github-token"),
    judge: readJudge(server.timeout),
  };
}

function oneOf<const Choice extends string>(name: string, value: string, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw new ToolsurfaceError(
    `${quote(value)} is not a valid value for the input ${quote(name)}. ${suggest(value, choices)}`,
  );
}

function readFix(): Inputs["fix"] {
  const words =
    getInput("fix")
      .toLowerCase()
      .match(/[^\s,]+/g)
      ?.filter((word) => word !== "false") ?? [];
  if (words.length === 0) return undefined;
  return words.join() === "true" ? [] : words.map((word) => oneOf("fix", word, CODEMOD_NAMES));
}

function readServer(): ServerEntry {
  const headerLines = getInput("headers").match(/\S.*/g) ?? [];
  return {
    command: getInput("command") || undefined,
    url: getInput("url") || undefined,
    setup: getInput("setup") || undefined,
    timeout: parseTimeout(getInput("timeout") || undefined, "The input `timeout`"),
    headers: parseHeaders(headerLines, "Each line of the input `headers`"),
  };
}

function readJudge(timeout: number | undefined): JudgeSettings | undefined {
  const [url, model, command] = [getInput("judge-url"), getInput("judge-model"), getInput("judge-command")];
  if (command && getInput("mode") === "publish")
    throw new ToolsurfaceError(
      "`mode: publish` starts no process, so it does not take `judge-command`. Give `judge-url` and `judge-model`.",
    );
  const given = { url, model, command, key: getInput("judge-key") || process.env[JUDGE_KEY], timeout };
  return readJudgeSettings(given, (name) => quote(`judge-${name}`));
}

/** The default is the job's matrix as JSON, which is `null` outside a matrix. */
function readName(): string {
  const values = (value: unknown): unknown[] =>
    typeof value === "object" ? Object.values(value ?? {}).flatMap(values) : [value];
  let name = getInput("name");
  try {
    if (/^(null$|\{)/.test(name)) name = values(JSON.parse(name)).join(", ");
  } catch {
    // The name starts with a brace but is not JSON, so it is used as it is.
  }
  return maskCredentials(name);
}
