import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Library } from "../model/library.js";
import type { Target } from "../model/server.js";
import { decodeText } from "../shared/text/decode.js";

interface Language {
  /** Matches a command line that can only start a server in this language. */
  command: RegExp;
  manifests: string[];
  /** Each library, with the dependency that shows it. The first is assumed when only the command is known. */
  libraries: [Library, RegExp][];
}

const LANGUAGES: Language[] = [
  {
    command: /(?:^|[\s/\\])go(?:\.exe)? run\b/,
    manifests: ["go.mod"],
    libraries: [
      ["go-sdk", /modelcontextprotocol\/go-sdk \S+\s*$/m],
      ["mcp-go", /mark3labs\/mcp-go \S+\s*$/m],
    ],
  },
  { command: /\bcargo(?:\.exe)? run\b/, manifests: ["Cargo.toml"], libraries: [["rmcp", /\brmcp\b/]] },
  {
    command: /(?:^|[\s/\\])(?:python[\d.]*|uv|poetry|pdm|fastmcp)(?:\.exe)?\s|\.py\b/,
    manifests: ["pyproject.toml", "requirements.txt"],
    libraries: [
      ["python-sdk", /(?:^|["'])mcp\b(?!-)/m],
      ["fastmcp", /(?:^|["'])fastmcp\b(?!-)/m],
    ],
  },
  {
    command: /(?:^|[\s/\\])(?:node|tsx|bun|deno)(?:\.exe)?\s|\.[cm]?[jt]s\b/,
    manifests: ["package.json"],
    libraries: [["typescript", /"(?:@modelcontextprotocol\/(?:sdk|server)|fastmcp|mcp-handler)"/]],
  },
];

/** The library that a server is written with, going by its command and the manifests in its folder. */
export function findLibrary({ command, args = [], cwd }: Target): Library | undefined {
  if (command === undefined) return undefined;
  const dependencyOf = ({ manifests, libraries }: Language): Library | undefined => {
    const files = manifests.map((name) => join(cwd, name)).filter(existsSync);
    const text = files.map((file) => decodeText(readFileSync(file))).join("\n");
    return libraries.find(([, dependency]) => dependency.test(text))?.[0];
  };
  const line = [command, ...args].join(" ");
  const started = LANGUAGES.find((language) => language.command.test(line));
  if (started) return dependencyOf(started) ?? started.libraries[0]?.[0];
  const found = LANGUAGES.flatMap((language) => dependencyOf(language) ?? []);
  return found.length === 1 ? found[0] : undefined;
}
