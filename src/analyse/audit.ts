import type { Audit } from "../model/audit.js";
import type { Config } from "../model/config/config.js";
import type { Side } from "../model/side.js";
import { analyseSides } from "./analyse.js";
import { sumSizes } from "./counts/counts.js";
import { sharedCapFindings } from "./rules/index.js";

/** The report on servers that one client uses at the same time. */
export function analyseMenu(sides: Side[], config: Config): Omit<Audit, "unlisted" | "disabled"> {
  const report = analyseSides(sides, undefined, {
    ...config,
    mountedTogether: [sides.map(({ name }) => name)],
    // A tool limit applies to all servers together, so it is reported once and not under any one server.
    rules: { ...config.rules, "tool-cap": "off" },
  });
  const { servers } = report;
  return {
    ...report,
    counts: {
      ...sumSizes(servers.flatMap(({ tools }) => tools)),
      instructionTokens: servers.reduce((sum, { counts }) => sum + counts.instructionTokens, 0),
    },
    findings: sharedCapFindings(
      servers.map(({ name, counts }) => ({ name, tools: counts.tools })),
      config,
    ),
  };
}
