import { type AnnotationProperties, error, notice, warning } from "@actions/core";
import { LEVELS, type Level } from "../../model/names.js";
import type { Report } from "../../model/report.js";
import { quoteList, shorten } from "../../shared/text/quote.js";
import { forLog } from "../../shared/text/redact.js";
import { newFindings } from "./new-findings.js";

const EMIT = { error, warning, note: notice };
/** The runner shows ten of each level for a step, and our own messages need room too. */
const MOST_OF_A_LEVEL = 7;

export function annotate(level: Level, text: string, properties: AnnotationProperties = {}): void {
  EMIT[level](shorten(forLog(text), 2000), { title: "toolsurface", ...properties });
}

/** One annotation for each new finding. They need no token, so forks get them too. */
export function annotateFindings(report: Report): void {
  const findings = newFindings(report);
  for (const level of LEVELS)
    for (const { finding, places } of findings
      .filter(({ finding }) => finding.level === level)
      .slice(0, MOST_OF_A_LEVEL)) {
      const { rule, tools, message } = finding;
      const subject =
        tools.length > 0 && !message.includes(quoteList(tools.slice(0, 1))) ? `${quoteList(tools)}: ` : "";
      const position = places[0]?.position;
      annotate(level, subject + message, {
        title: `toolsurface: ${rule}`,
        file: position?.file,
        startLine: position?.line,
      });
    }
}
