// The few facts that a report takes from the server's source rather than from its tool list.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Comparison } from "../../analyse/comparisons.js";
import type { Config } from "../../model/config/config.js";
import type { Finding, Report, ServerReport } from "../../model/report.js";
import type { Server } from "../../model/server.js";
import { readTools } from "../../model/tool.js";
import { repositoryRoot } from "../../shared/paths.js";
import { findLibrary } from "../../source/library.js";

export function folderOf(name: string, servers: Server[]): string | undefined {
  const { target } = servers.find((server) => server.name === name) ?? {};
  return target?.command === undefined ? undefined : target.cwd;
}

export function addLibraries(comparisons: Comparison[], servers: Server[]): Comparison[] {
  return comparisons.map((comparison) => {
    const server = servers.find(({ name }) => name === comparison.name);
    return { ...comparison, library: server && findLibrary(server.target) };
  });
}

export function addUnwrapped(comparisons: Comparison[], servers: Server[], config: Config): Promise<Comparison[]> {
  return Promise.all(
    comparisons.map(async (comparison) => {
      const dir = folderOf(comparison.name, servers);
      if (!comparison.base || dir === undefined) return comparison;
      const old = new Set(readTools(comparison.base.snapshot.tools).map(({ name }) => name));
      const added = readTools(comparison.head.snapshot.tools).flatMap(({ name }) => (old.has(name) ? [] : name));
      if (added.length === 0) return comparison;
      return {
        ...comparison,
        unwrappedTools: await (await import("../../source/index.js")).unwrappedTools(dir, added, config),
      };
    }),
  );
}

/** Gives a position to each tool that has a finding, where one is certain. */
export async function addPositions(report: Report, servers: Server[], cwd = ".", savedList?: string): Promise<void> {
  for (const server of report.servers) {
    if (server.findings.length === 0) continue;
    const dir = folderOf(server.name, servers) ?? cwd;
    await locate(server, server.findings, dir, { parse: true });
    server.file = (await import("../../source/index.js")).findHomeFile(repositoryRoot(dir), dir, savedList);
  }
}

/** A quick search for the tools of new errors and warnings, if the server is started in a git repository. */
export async function addNewPositions(report: Report, servers: Server[]): Promise<void> {
  for (const server of report.servers) {
    const dir = folderOf(server.name, servers);
    const findings = server.findings.filter((finding) => finding.new && finding.level !== "note");
    // Any other folder, such as the user's home, may be huge and is unlikely to hold the server's source.
    if (dir !== undefined && existsSync(join(repositoryRoot(dir), ".git")))
      await locate(server, findings, dir, { parse: false });
  }
}

async function locate(
  { tools }: ServerReport,
  findings: Finding[],
  dir: string,
  how: { parse: boolean },
): Promise<void> {
  const names = [...new Set(findings.flatMap((finding) => finding.tools))];
  if (names.length === 0) return;
  const positions = await (await import("../../source/index.js")).locateTools(repositoryRoot(dir), dir, names, how);
  for (const tool of tools) tool.position = positions.get(tool.name);
}
