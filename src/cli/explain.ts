import { explainRule, listRules } from "../commands/explain/explain.js";
import { ToolsurfaceError } from "../shared/errors.js";
import { parseCommand } from "./args.js";
import { reportingFailure } from "./failure.js";
import { print } from "./terminal.js";

export const help = `toolsurface explain [RULE]

Prints what a rule finds, why that matters, an example and the sources. Without a RULE, it lists all rules.

Example
  toolsurface explain open-schema`;

async function explain(argv: string[]): Promise<number> {
  const [rule, ...others] = parseCommand(argv, {}).positionals;
  if (others.length > 0) throw new ToolsurfaceError("Give one rule, as in `toolsurface explain open-schema`.");
  await print(rule === undefined ? listRules() : explainRule(rule));
  return 0;
}

export const run = reportingFailure(explain);
