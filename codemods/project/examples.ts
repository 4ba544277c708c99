import { relativePath } from "../../src/shared/paths.js";
import { quoteList } from "../../src/shared/text/quote.js";
import type { Project } from "./project.js";

const EXAMPLE = /^(examples?|samples?|demos?|docs)\//;
const MAKES_SERVER = /\bnew (\w*McpServer|Server|FastMCP|McpStrategy)\(|\bcreateMcpHandler\(|\bMcpModule\.forRoot/;

/**
 * Drops a project's examples from its sources, if it has a server outside them. Returns a note that names the example
 * servers.
 */
export function setAsideExamples({ root, target, sources }: Project): string[] {
  const isExample = (file: string): boolean => EXAMPLE.test(relativePath(root, file));
  const examples = [...sources.keys()].filter(isExample);
  if (examples.length === 0 || isExample(`${target}/file`)) return [];
  const servers = [...sources].filter(([, { text }]) => MAKES_SERVER.test(text)).map(([file]) => file);
  if (servers.every(isExample)) return [];
  for (const file of examples) sources.delete(file);
  const named = servers.filter(isExample).map((file) => relativePath(root, file));
  return named.length > 0
    ? [`The example servers in ${quoteList(named)} are not edited. Name their folder with --path to fix them.`]
    : [];
}
