import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { RULES } from "../../analyse/rules/all.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import { suggest } from "../../shared/text/nearest.js";
import { quote } from "../../shared/text/quote.js";

/** Resolves the package by its own name, which works from both the source and the bundle. */
function docsFolder(): string {
  return join(dirname(createRequire(import.meta.url).resolve("toolsurface/package.json")), "docs");
}

/** A terminal cannot follow Markdown links, so each gets a number, and its address is listed at the end. */
function withNumberedLinks(section: string, page: string, docs: string): string {
  const references = new Map([...page.matchAll(/^\[([^\]]+)\]: *(\S+)/gm)].map(([, name, url]) => [name, url]));
  const addresses: string[] = [];
  const text = section.replace(
    /```[\s\S]*?```|`[^`\n]*`|\[([^\]\n]+)\](?:\[([^\]]+)\]|\(([^)]+)\))/g,
    (whole, label?: string, reference?: string, inline?: string) => {
      const target = inline ?? references.get(reference);
      if (label === undefined || target === undefined) return whole;
      const address = URL.canParse(target) ? target : join(docs, target.replace(/^#/, "rules.md#"));
      if (!addresses.includes(address)) addresses.push(address);
      return `${label} [${addresses.indexOf(address) + 1}]`;
    },
  );
  return [text, addresses.map((address, at) => `[${at + 1}] ${address}`).join("\n")].join("\n\n").trimEnd();
}

/** The rule's section of docs/rules.md. */
export function explainRule(id: string): string {
  const rule = RULES.find((known) => known.id === id);
  if (!rule) {
    const ids = RULES.map((known) => known.id);
    throw new ToolsurfaceError(`There is no rule ${quote(id)}. ${suggest(id, ids)}`);
  }
  const docs = docsFolder();
  const page = readFileSync(join(docs, "rules.md"), "utf8");
  const [, section = ""] =
    new RegExp(`^### ${rule.id}\\s+([\\s\\S]*?)\\s+^(?:##|\\[[^\\]]+\\]:)`, "m").exec(page) ?? [];
  return `${rule.id}: ${rule.summary}\n\n${withNumberedLinks(section, page, docs)}\n`;
}

export function listRules(): string {
  const width = Math.max(...RULES.map(({ id }) => id.length));
  return RULES.map(({ id, level, summary }) => `${id.padEnd(width)}  ${level.padEnd(7)}  ${summary}\n`).join("");
}
