// Finds the server entries in a client's config. Keys that we do not need are ignored, whatever they hold.

import { homedir } from "node:os";
import { basename, dirname, resolve } from "node:path";
import { ToolsurfaceError } from "../../shared/errors.js";
import { isObject, type Json, listOf, own } from "../../shared/json.js";
import { nameOf, readJsonFile } from "../../shared/text/json-file.js";

export interface ClientFile {
  entries: { name: string; entry: Json | undefined; isDisabled: boolean }[];
  /** VS Code's definitions of the values that it asks its user for. */
  inputs: Json[];
  /** The folder that the client has open. Servers start in it. */
  workspace: string;
  /** Whether the client expands `${…}`. Claude Desktop does not. */
  hasVariables: boolean;
}

const PROJECT_FOLDERS = [".vscode", ".cursor"];

/** A project's file tells which folder it is for. A user's own file applies to whichever folder is open. */
function workspaceOf(file: string, cwd: string): string {
  const folder = dirname(file);
  if (basename(file) === ".mcp.json") return folder;
  return PROJECT_FOLDERS.includes(basename(folder)) && dirname(folder) !== homedir() ? dirname(folder) : cwd;
}

/** `path` is relative to the current folder, and `-` is stdin. */
export async function readClientFile(path: string): Promise<ClientFile> {
  const json = await readJsonFile(path);
  const workspace = workspaceOf(resolve(path), process.cwd());
  // VS Code's settings.json holds under `mcp` what its mcp.json holds at the top.
  const vscode = own(json, "mcp") ?? json;
  // Claude Code's ~/.claude.json has a part for each folder, whose servers come on top of the user's.
  const project = own(own(json, "projects"), workspace);
  const groups = [own(vscode, "servers"), own(json, "mcpServers"), own(project, "mcpServers")].filter(isObject);
  const switchedOff = listOf(own(project, "disabledMcpServers"));
  const entries = [...new Map(groups.flatMap((group) => Object.entries(group)))].map(([name, entry]) => ({
    name,
    entry,
    isDisabled: own(entry, "disabled") === true || own(entry, "enabled") === false || switchedOff.includes(name),
  }));
  if (entries.length === 0)
    throw new ToolsurfaceError(
      `${nameOf(path)} names no servers under \`mcpServers\` or \`servers\`. Give a client's config, such as .mcp.json. For a saved tool list, use \`toolsurface check\`.`,
    );
  const hasVariables = basename(path) !== "claude_desktop_config.json";
  return { entries, inputs: listOf(own(vscode, "inputs")), workspace, hasVariables };
}
