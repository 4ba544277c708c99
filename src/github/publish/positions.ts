import { addPositions, folderOf } from "../../commands/check/source-facts.js";
import type { Finding, Report } from "../../model/report.js";
import { renderSarif } from "../../render/sarif.js";
import { findServers } from "../../servers/find/find-servers.js";
import { describeError } from "../../shared/errors.js";
import { repositoryRoot } from "../../shared/paths.js";
import { findHomeFile, type SuggestedFix, suggestFixes } from "../../source/index.js";
import { ensureCommit } from "../runner/fetch.js";
import { print } from "../runner/log.js";
import { newFindings } from "../runner/new-findings.js";
import type { RunContext } from "../runner/run-context.js";
import { headLines, type LineMap } from "./head-lines.js";

/** Returns the edits that fix a finding, with the line numbers of the pull request's head. */
export type Suggest = (finding: Finding, server: string) => Promise<SuggestedFix[]>;

/**
 * Adds positions to the report. For a pull request they are lines of its head, where reviews and annotations are shown.
 * The SARIF keeps the lines of the checkout, to which code scanning applies it.
 */
export async function locateFindings(report: Report, run: RunContext): Promise<{ sarif: string; suggest?: Suggest }> {
  const { workspace, remote, event, inputs } = run;
  const root = repositoryRoot(inputs.dir);
  for (const server of report.servers) server.file = findHomeFile(root, inputs.dir);
  // Reading the source is slow, and most pull requests bring nothing to point at.
  if (event.pull && newFindings(report).length === 0) return { sarif: renderSarif(report) };
  try {
    const servers = await findServers(workspace);
    const { pull } = event;
    await Promise.all([addPositions(report, servers, inputs.dir), pull && ensureCommit(remote, pull.headSha)]);
    const sarif = renderSarif(report);
    if (!pull) return { sarif };

    const linesAtHead = headLines(root, pull.headSha);
    for (const tool of report.servers.flatMap(({ tools }) => tools)) {
      const line = tool.position && (await linesAtHead(tool.position.file)).get(tool.position.line);
      tool.position = tool.position && line ? { file: tool.position.file, line } : undefined;
    }
    const suggest: Suggest = async (finding, server) => {
      const fixes = await suggestFixes(root, folderOf(server, servers) ?? inputs.dir, finding, workspace.config);
      return (await Promise.all(fixes.map(async (fix) => moved(fix, await linesAtHead(fix.file))))).flat();
    };
    return { sarif, suggest };
  } catch (error) {
    print(`The findings could not be traced to lines of the source. ${describeError(error)}`);
    for (const tool of report.servers.flatMap(({ tools }) => tools)) tool.position = undefined;
    return { sarif: renderSarif(report) };
  }
}

/** An edit carries over only if the head has exactly the lines that it replaces. */
function moved(fix: SuggestedFix, lines: LineMap): SuggestedFix[] {
  const startLine = lines.get(fix.startLine);
  if (startLine === undefined) return [];
  for (let line = fix.startLine; line <= fix.endLine; line++)
    if (lines.get(line) !== startLine + line - fix.startLine) return [];
  return [{ ...fix, startLine, endLine: startLine + fix.endLine - fix.startLine }];
}
