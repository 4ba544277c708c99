import { readdirSync, statSync } from "node:fs";
import { listSourceFiles } from "../../../codemods/project/source-files.js";
import { ToolsurfaceError } from "../../shared/errors.js";

const LANGUAGES: [string, RegExp][] = [
  ["Python", /^(pyproject\.toml|requirements\.txt)$|\.py$/],
  ["Go", /^go\.mod$|\.go$/],
  ["Rust", /^Cargo\.toml$/],
  ["Java or Kotlin", /^(pom\.xml|build\.gradle(\.kts)?)$/],
  ["C#", /\.(csproj|sln)$/],
  ["Ruby", /^Gemfile$/],
  ["PHP", /^composer\.json$/],
];

export function noServerFound(dir: string): ToolsurfaceError {
  const names = statSync(dir).isDirectory() ? readdirSync(dir) : [dir];
  const [language] = LANGUAGES.find(([, pattern]) => names.some((name) => pattern.test(name))) ?? [];
  return new ToolsurfaceError(
    language
      ? `This is a ${language} project, and the codemods rewrite only TypeScript and JavaScript. \`toolsurface check\` works on any language, and says what to change by hand.`
      : "Found no TypeScript or JavaScript that uses the MCP SDK or fastmcp. Tests, node_modules, vendored code and ignored files are not read. Name the server's source or its built JavaScript with --path. A server that another framework builds and starts cannot be rewritten.",
  );
}

/** Fails early if there is no source to rewrite, so that no time is spent on building and starting the server. */
export function requireJavaScript(dir: string): void {
  if (statSync(dir).isDirectory() && listSourceFiles(dir).length === 0) throw noServerFound(dir);
}
