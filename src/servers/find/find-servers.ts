import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { ServerEntry } from "../../model/config/config.js";
import { expandEntry } from "../../model/config/expand.js";
import { CONFIG_FILE } from "../../model/config/load.js";
import type { Target } from "../../model/server.js";
import { DEFAULT_NAME, type Server } from "../../model/server.js";
import { addSecretsOfEnvFiles } from "../../shared/env-files.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { own } from "../../shared/json.js";
import { LONGEST_TIMEOUT } from "../../shared/limits.js";
import { commandLine } from "../../shared/process/command.js";
import {
  addOpaqueParts,
  addSecretHeaders,
  addSecretsIn,
  addSecretVariables,
  searchLater,
} from "../../shared/secrets/known.js";
import { suggest } from "../../shared/text/nearest.js";
import { fromSource } from "./uv-editable.js";
import type { ServerQuery, Workspace } from "./workspace.js";

const DEFAULT_TIMEOUT = 60;

function asText(values: ServerEntry["env"] = {}): Record<string, string> {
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
  searchLater(() => {
    addSecretsOfEnvFiles({ command, args, cwd });
    addSecretsIn([url, entry.setup, command && commandLine({ command, args })].join(" "));
  });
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

export function givesServer({ server }: ServerQuery): boolean {
  return Boolean(server?.command || server?.url);
}

/** Whether the user or the config names a server. package.json's `bin` is only a guess. */
export function namesServer({ config, query }: Workspace): boolean {
  return givesServer(query) || Object.keys(config.mcpServers ?? {}).length > 0;
}

/** The server whose command or URL the user gave. */
export function givenServer(cwd: string, { server = {}, env }: ServerQuery): Server {
  return toServer(DEFAULT_NAME, server, cwd, env);
}

export function configuredServers({ config, configFile, query }: Workspace): Server[] {
  const { env = process.env, only, server } = query;
  return Object.entries(config.mcpServers ?? {})
    .filter(([name]) => only === undefined || name === only)
    .map(([name, entry]) => toServer(name, withOverrides(expandEntry(entry, env), server), dirname(configFile), env));
}

export async function binServers({ cwd, query: { server, env } }: Workspace): Promise<Server[]> {
  const entry = await packageBin(cwd);
  return entry ? [toServer(DEFAULT_NAME, withOverrides(entry, server), cwd, env)] : [];
}

/** At least one server: the one that the user gave, else those of the config, else package.json's `bin`. */
export async function findServers(workspace: Workspace): Promise<Server[]> {
  const { cwd, config, query } = workspace;
  if (givesServer(query)) return [givenServer(cwd, query)];
  const configured = configuredServers(workspace);
  if (configured.length > 0) return configured;
  if (query.only !== undefined) {
    const names = Object.keys(config.mcpServers ?? {});
    const next = names.length > 0 ? suggest(query.only, names) : "It has no `mcpServers`.";
    throw new ToolsurfaceError(`${CONFIG_FILE} has no server of that name. ${next}`);
  }
  const guessed = await binServers(workspace);
  if (guessed.length > 0) return guessed;
  throw new ToolsurfaceError(
    `No server to check: none was given, ${CONFIG_FILE} names none, and package.json does not have exactly one \`bin\`. Give its command (\`toolsurface check -- node server.js\`, or the Action's \`command\`), or run \`toolsurface init\`.`,
  );
}
