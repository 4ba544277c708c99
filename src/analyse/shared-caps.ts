import type { Config } from "../model/config/config.js";
import { LEVELS } from "../model/names.js";
import type { Finding, ServerReport } from "../model/report.js";
import { sharedCapFindings } from "./rules/index.js";

/**
 * Adds a finding for each tool limit that a `mountedTogether` group exceeds. It goes under the server that grew most.
 */
export function withSharedCaps(servers: ServerReport[], config: Config): ServerReport[] {
  const added = new Map<string, Finding[]>();
  for (const group of config.mountedTogether ?? []) {
    const mounted = servers
      .filter(({ name }) => group.includes(name))
      .map(({ name, comparison, counts: { tools }, baseCounts }) => ({
        name,
        tools,
        // If the base was not compared, we do not know its tool count. The head's stands in, so that no finding counts
        // as new.
        baseTools: comparison === "not-compared" ? tools : (baseCounts?.tools ?? 0),
      }));
    const [grown, other] = mounted.toSorted(
      (a, b) => b.tools - b.baseTools - (a.tools - a.baseTools) || b.tools - a.tools,
    );
    if (grown && other)
      added.set(grown.name, [...(added.get(grown.name) ?? []), ...sharedCapFindings(mounted, config)]);
  }
  const rank = ({ level, new: isNew }: Finding): number => LEVELS.indexOf(level) * 2 + Number(!isNew);
  return servers.map((server) => ({
    ...server,
    findings: [...server.findings, ...(added.get(server.name) ?? [])].sort((a, b) => rank(a) - rank(b)),
  }));
}
