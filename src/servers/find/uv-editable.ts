// uv reuses the wheel that it built from a folder until pyproject.toml changes, so an edited server would list its old
// tools.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Target } from "../../model/server.js";
import { commandLine } from "../../shared/process/command.js";

type Words = Pick<Target, "command" | "args">;

const UV_OPTION = /(\b(?:uvx|uv (?:tool )?run)(?: +-\S+(?: +[^-\s]\S*)?)*? +)(--from|--with)[ =]+("[^"]*"|[^\s"]+)/;

/** Makes uv run a project's folder from its source, as an editable install. */
export function fromSource({ command, args }: Words, cwd: string): Words {
  const [, start, flag, value = ""] = UV_OPTION.exec(commandLine({ command: command ?? "", args })) ?? [];
  const folder = value.replaceAll('"', "");
  const isProject =
    /^[./]|^\w:/.test(folder) && existsSync(resolve(cwd, folder.replace(/\[.*\]$/, ""), "pyproject.toml"));
  if (!isProject) return { command, args };
  if (!args) return { command: command?.replace(start ?? "", () => `${start}--with-editable ${value} `), args };
  const at = args.findIndex((arg) => arg === flag || arg.startsWith(`${flag}=`));
  // In `sh -c "…"`, the options are part of one word.
  if (at < 0) return { command, args: args.map((arg) => fromSource({ command: arg }, cwd).command ?? arg) };
  return { command, args: args.toSpliced(at, 0, "--with-editable", folder) };
}
