import { createHash } from "node:crypto";
import { RULES } from "../analyse/rules/index.js";
import { CONFIG_FILE } from "../model/config/load.js";
import { LEVELS } from "../model/names.js";
import type { Finding, Position, Report, ServerReport } from "../model/report.js";
import { inertJson } from "../shared/text/inert.js";
import { quote, quoteList } from "../shared/text/quote.js";
import { VERSION } from "../shared/version.js";

/** GitHub code scanning refuses a run with more results than this. */
const MOST_RESULTS = 25_000;

interface Alert {
  server: ServerReport;
  finding: Finding;
  /** "" for the server as a whole. */
  tool: string;
  paths: string[];
}

/** SARIF 2.1.0, with one result for each finding and tool. */
export function renderSarif(report: Report): string {
  const rules = RULES.filter(({ id }) => report.servers.some(({ findings }) => findings.some((f) => f.rule === id)));
  const results = report.servers.flatMap((server) => {
    const positions = new Map(server.tools.flatMap(({ name, position }) => (position ? [[name, position]] : [])));
    return server.findings
      .flatMap((finding) => alertsOf(server, finding))
      .map((alert) => toResult(alert, positions, report.servers.length > 1));
  });
  const driver = {
    name: "toolsurface",
    version: VERSION,
    rules: rules.map(({ id, level, summary }) => ({
      id,
      shortDescription: { text: summary },
      fullDescription: { text: summary },
      help: { text: `${summary} See \`${id}\` in toolsurface's docs/rules.md for the reason and examples.` },
      defaultConfiguration: { level },
    })),
  };
  results.sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  const run = { tool: { driver }, results: results.slice(0, MOST_RESULTS) };
  const log = { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
  return inertJson(log);
}

function alertsOf(server: ServerReport, finding: Finding): Alert[] {
  const paths = new Map(finding.tools.map((tool): [string, string[]] => [tool, []]));
  if (paths.size === 0) paths.set("", []);
  for (const { tool, path } of finding.sites) if (path) paths.get(tool)?.push(path);
  return [...paths].map(([tool, inTool]) => ({ server, finding, tool, paths: inTool }));
}

function toResult(alert: Alert, positions: Map<string, Position>, namesServer: boolean) {
  const { server, finding, tool, paths } = alert;
  const position = positions.get(tool);
  // Code scanning drops a result that has no location.
  const { file, line } = position ?? { file: server.file ?? CONFIG_FILE, line: 1 };
  const subject = [namesServer ? quote(server.name) : "", tool && quote(tool)].filter(Boolean).join(", ");
  const where = paths.length > 0 ? ` At ${quoteList(paths)}.` : "";
  const partners = finding.rule === "collision" ? finding.tools : [];
  const fingerprint = createHash("sha256")
    .update(JSON.stringify([server.name, finding.rule, tool, paths, partners]))
    .digest("hex")
    .slice(0, 32);
  const isCompared = server.comparison !== "no-base" && server.comparison !== "not-compared";
  return {
    ruleId: finding.rule,
    level: finding.level,
    message: { text: plainText(`${subject && `${subject}: `}${finding.message}${where}`) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: file.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" },
          region: { startLine: line },
        },
        logicalLocations: tool ? [{ name: tool, kind: "function" }] : undefined,
      },
    ],
    // GitHub's upload computes `primaryLocationLineHash` from the source, and warns about any other value.
    partialFingerprints: { "toolsurface/v1": fingerprint },
    baselineState: isCompared ? (finding.new ? "new" : "unchanged") : undefined,
  };
}

/** In a SARIF message, brackets make a link and braces a placeholder. */
function plainText(prose: string): string {
  return prose.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
}
