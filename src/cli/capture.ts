import { statSync, writeFileSync } from "node:fs";
import { captureOne } from "../commands/capture/capture.js";
import { messageOf, ToolsurfaceError } from "../shared/errors.js";
import { inertJson } from "../shared/text/inert.js";
import { plural } from "../shared/text/quote.js";
import { forLog } from "../shared/text/redact.js";
import { parseCommand, SOURCE_FLAGS, sourceOptions } from "./args.js";
import { reportingFailure } from "./failure.js";
import { SOURCE_HELP } from "./source-help.js";
import { print, terminalLog } from "./terminal.js";

export const help = `toolsurface capture [SOURCE] [-o FILE] [--listen]

Starts a server once and prints its whole tool list as a JSON snapshot. Commit the snapshot and pass it to
check --base to find out when the list changes.

Options
  -o, --output FILE    write the snapshot to this file instead of stdout
  --listen             wait two seconds for tools that are registered after the handshake

${SOURCE_HELP}

Examples
  toolsurface capture -o tools.lock.json -- node dist/server.js
  toolsurface capture https://example.com/mcp --header "Authorization: Bearer $TOKEN"`;

async function save(file: string, text: string): Promise<void> {
  try {
    // A device or a pipe must not be replaced by a file.
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(file, text);
    else (await import("../shared/replace-file.js")).replaceFile(file, text);
  } catch (error) {
    throw new ToolsurfaceError(
      `Cannot write ${file}, which is left as it was. Check its folder and the free space.`,
      `  ${messageOf(error)}`,
    );
  }
}

async function capture(argv: string[]): Promise<number> {
  const parsed = parseCommand(argv, {
    ...SOURCE_FLAGS,
    output: { type: "string", short: "o" },
    listen: { type: "boolean" },
  });
  const snapshot = await captureOne(
    { ...sourceOptions(parsed), listen: parsed.values.listen },
    "A snapshot holds one server",
  );
  const { output = "-" } = parsed.values;
  if (output === "-") await print(inertJson(snapshot));
  else {
    await save(output, inertJson(snapshot));
    terminalLog.info(forLog(`Saved ${plural(snapshot.tools.length, "tool")} to ${output}.`));
  }
  return 0;
}

export const run = reportingFailure(capture);
