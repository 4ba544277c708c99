import { join, resolve } from "node:path";
import type { SourceOptions } from "../../commands/check/options.js";
import type { ServerEntry } from "../../model/config/config.js";
import { expandEntry } from "../../model/config/expand.js";
import { CONFIG_FILE, loadConfig } from "../../model/config/load.js";
import type { Target } from "../../model/server.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { own } from "../../shared/json.js";
import { type Command, commandLine } from "../../shared/process/command.js";
import { addOpaqueParts, addSecretHeaders, addSecretsIn, addSecretVariables } from "../../shared/text/redact.js";
import type { Caller } from "../mcp/observe.js";
import { fromSource } from "./uv-editable.js";

const { existsSync } = process.getBuiltinModule("node:fs");

export const DEFAULT_NAME = "default";
const DEFAULT_TIMEOUT = 60;
const LONGEST_TIMEOUT = 86_400;

export interface Server {
  name: string;
  /** As it was configured. */
  entry: ServerEntry;
  target: Target;
  callers: Caller[];
  /** What to run before it is started. */
  setup: Command[];
}

function asText(values: Record<string, string> = {}): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)]));
}

function checkAddress(url: string | undefined, headers: Record<string, string>): void {
  if (url !== undefined && !(/^https?:\/\//i.test(url) && URL.canParse(url)))
    throw new ToolsurfaceError("The server's URL is not valid. Give one such as `http://localhost:3000/mcp`.");
  for (const [name, value] of Object.entries(headers))
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || /[^\t -~\u00a0-\u00ff]/.test(value.trim()))
      throw new ToolsurfaceError(
        "A header is not valid HTTP. Give each as `Name: value`, in plain characters on one line.",
      );
}

function toServer(name: string, entry: ServerEntry, dir: string, inherited = process.env): Server {
  const cwd = resolve(dir, entry.cwd ?? ".");
  if (!existsSync(`${cwd}/`))
    throw new ToolsurfaceError("The server's folder does not exist. Check its `cwd`.", `  ${cwd}`);
  const { url } = entry;
  const isProgram = entry.command !== undefined && existsSync(resolve(cwd, entry.command));
  const { command, args } = fromSource(
    { command: entry.command, args: entry.args ?? (isProgram ? [] : undefined) },
    cwd,
  );
  const timeout = Math.min(entry.timeout ?? DEFAULT_TIMEOUT, LONGEST_TIMEOUT);
  addSecretVariables(inherited);
  addSecretsIn([url, entry.setup, command && commandLine({ command, args })].join(" "));
  if (url !== undefined) addOpaqueParts(url.replace(/^.*?\/\/[^/?]*/, ""));
  const targetFor = (caller: Pick<ServerEntry, "env" | "headers">): Target => {
    const env = asText({ ...entry.env, ...caller.env });
    const headers = asText({ ...entry.headers, ...caller.headers });
    addSecretVariables(env);
    addSecretHeaders(headers);
    checkAddress(url, headers);
    return { command, args, url, cwd, timeout, headers, env: { ...inherited, PWD: cwd, ...env } };
  };
  const target = targetFor({});
  const callers = (entry.callers ?? []).map((caller, at) => ({
    name: caller.name ?? `caller ${at + 1}`,
    target: targetFor(caller),
  }));
  return { name, entry, target, callers, setup: entry.setup ? [{ command: entry.setup, cwd, env: target.env }] : [] };
}

function withOverrides(entry: ServerEntry, given: ServerEntry = {}): ServerEntry {
  return {
    ...entry,
    setup: given.setup ?? entry.setup,
    timeout: given.timeout ?? entry.timeout,
    env: { ...entry.env, ...given.env },
    headers: { ...entry.headers, ...given.headers },
  };
}

async function packageBin(cwd: string): Promise<ServerEntry | undefined> {
  const file = join(cwd, "package.json");
  if (!existsSync(file)) return undefined;
  const bin = own(await (await import("../../shared/text/json-file.js")).readJsonFile(file), "bin");
  const [script, ...others] = new Set(typeof bin === "string" ? [bin] : Object.values(bin ?? {}));
  return typeof script === "string" && others.length === 0 ? { command: "node", args: [script] } : undefined;
}

export function givesServer({ server }: SourceOptions): boolean {
  return Boolean(server?.command || server?.url);
}

/** Whether the options or the config name a server. package.json's `bin` is only a guess. */
export async function namesServer(options: SourceOptions): Promise<boolean> {
  if (options.servers) return options.servers.length > 0;
  return givesServer(options) || Object.keys((await loadConfig(options)).config.mcpServers ?? {}).length > 0;
}

export async function configuredServers(options: SourceOptions): Promise<Server[]> {
  const { config, dir } = await loadConfig(options);
  const { env = process.env, only } = options;
  return Object.entries(config.mcpServers ?? {})
    .filter(([name]) => only === undefined || name === only)
    .map(([name, entry]) => toServer(name, withOverrides(expandEntry(entry, env), options.server), dir, env));
}

export async function binServers({ cwd = ".", server, env }: SourceOptions): Promise<Server[]> {
  const entry = await packageBin(cwd);
  return entry ? [toServer(DEFAULT_NAME, withOverrides(entry, server), cwd, env)] : [];
}

/** The servers that the options point to: at least one. */
export async function findServers(options: SourceOptions): Promise<Server[]> {
  const { cwd = ".", server, env, only } = options;
  if (options.servers) return options.servers;
  if (server && givesServer(options)) return [toServer(DEFAULT_NAME, server, cwd, env)];
  const configured = await configuredServers(options);
  if (configured.length > 0) return configured;
  if (only !== undefined) {
    const names = Object.keys((await loadConfig(options)).config.mcpServers ?? {});
    const next =
      names.length > 0 ? (await import("../../shared/text/nearest.js")).suggest(only, names) : "It names none.";
    throw new ToolsurfaceError(`${CONFIG_FILE} has no server of that name. ${next}`);
  }
  const guessed = await binServers(options);
  if (guessed.length > 0) return guessed;
  throw new ToolsurfaceError(
    `No server to check: none was given, ${CONFIG_FILE} names none, and package.json does not have exactly one \`bin\`. Give its command (\`toolsurface check -- node server.js\`, or the Action's \`command\`), or run \`toolsurface init\`.`,
  );
}
