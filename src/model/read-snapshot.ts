import { ToolsurfaceError } from "../shared/errors.js";
import { isObject, type Json, type JsonObject, own } from "../shared/json.js";
import { LIMITS, overLimit } from "../shared/limits.js";
import { nameOf, readJsonFile } from "../shared/text/json-file.js";
import { withoutCredentials } from "./credentials.js";
import { createSnapshot, SNAPSHOT_FORMAT, type Snapshot, type SnapshotParts } from "./snapshot.js";

/** Reads a snapshot, a `tools/list` result, a JSON-RPC reply or a bare array. `-` is stdin. */
export async function readSnapshot(path: string): Promise<Snapshot> {
  return toSnapshot(await readJsonFile(path), nameOf(path));
}

export function toSnapshot(saved: Json, name = "The list"): Snapshot {
  const refuse = (fault: string): never => {
    throw new ToolsurfaceError(`${name} ${fault}`);
  };
  const result = Array.isArray(saved) ? { tools: saved } : (own(saved, "result") ?? saved);
  const fields: JsonObject = isObject(result) ? result : {};
  const { tools, formatVersion, nextCursor, protocolVersion, client, instructions, serverInfo } = fields;
  if (formatVersion !== undefined && formatVersion !== SNAPSHOT_FORMAT)
    refuse("is in a snapshot format that this release does not know. Update toolsurface.");
  if (!Array.isArray(tools)) {
    if (fields.mcpServers) refuse("is a config, not a tool list. Pass it with --config.");
    if (fields.error) refuse("holds an error, not a tool list. Save the list again with `toolsurface capture`.");
    return refuse('has no "tools" array. Give a snapshot, a tools/list result, a JSON-RPC reply or an array of tools.');
  }
  if (typeof nextCursor === "string")
    refuse("is one page of a longer list, as it has a nextCursor. Save all pages with `toolsurface capture`.");
  if (tools.length > LIMITS.tools) throw overLimit("tools", name);
  const parts: SnapshotParts = {
    protocolVersion: typeof protocolVersion === "string" ? protocolVersion : null,
    client: client === "full" || client === "bare" ? client : undefined,
    instructions: typeof instructions === "string" ? instructions : null,
    serverInfo: isObject(serverInfo) ? serverInfo : undefined,
    resultType: fields.resultType,
    ttlMs: fields.ttlMs,
    cacheScope: fields.cacheScope,
    tools,
    prompts: Array.isArray(fields.prompts) ? fields.prompts : undefined,
    resourceTemplates: Array.isArray(fields.resourceTemplates) ? fields.resourceTemplates : undefined,
  };
  // The file may have been saved by another program, or where its secrets were not known.
  return createSnapshot(withoutCredentials(parts));
}
