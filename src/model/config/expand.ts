import { isAbsolute } from "node:path";
import { HeadNotListedError } from "../../shared/errors.js";
import { mapStrings } from "../../shared/parse-json.js";
import type { Env } from "../../shared/process/command.js";
import { withoutJudgeKey } from "../../shared/process/judge-key.js";
import { addOpaqueParts } from "../../shared/secrets/known.js";
import type { ServerEntry } from "./config.js";

/** Fills in `${VAR}` and `${VAR:-default}`. A config cannot read the judge's key, since a pull request may edit it. */
export function expandEntry(entry: ServerEntry, inherited: Env): ServerEntry {
  const env = withoutJudgeKey(inherited);
  // People use a variable either for a secret or for a local path, so any value but a path may need masking.
  for (const [, name = ""] of JSON.stringify(entry).matchAll(/\$\{(\w+)/g))
    if (!isAbsolute(String(env[name]))) addOpaqueParts(String(env[name]));
  const expand = (text: string): string =>
    text.replace(/\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g, (_, name: string, fallback?: string) => {
      const value = fallback === undefined ? env[name] : env[name] || fallback;
      if (typeof value === "string") return value;
      throw new HeadNotListedError(
        `The config uses the variable \`${name}\`, which is not set. Set it, or give a default: \`\${${name}:-placeholder}\`.`,
      );
    });
  if (process.platform === "win32") return mapStrings(entry, expand);
  // Shell lines are left for the shell to expand. It has the same syntax, and never runs a variable's value as code.
  const shellLines = {
    setup: entry.setup,
    ...(!entry.args && /\s/.test(entry.command ?? "") && { command: entry.command }),
  };
  const rest = Object.fromEntries(Object.entries(entry).filter(([key]) => !Object.hasOwn(shellLines, key)));
  const expanded: ServerEntry = { ...mapStrings(rest, expand), ...shellLines };
  return entry.command && !("command" in shellLines) ? { args: [], ...expanded } : expanded;
}
