// Code that parses a tool's text stops working once `spotlight` puts markers around that text.
import { type Project, readSource } from "./project/project.js";
import { isBundle, isTestFile, listSourceFiles } from "./project/source-files.js";
import type { Plan } from "./types.js";

// A web UI or a client script may be in any of these languages, so the text is searched rather than parsed.
const MAY_PARSE = /(?<!\.d)\.([cm]?[jt]sx?|vue|svelte|astro|html|py)$/;
const PARSE_CALL = /\b(?:JSON\.parse|json\.loads)\(\s*([^\n;]*)/g;
const READS_TEXT = /(\.|\[["'])text\b(?!\()/;
const HANDLES_RESULTS = /callTool|call_tool|tools\/call|[tT]ool[rR]esult|tool-result|modelcontextprotocol/;
// The replies of these APIs have `content[0].text` too.
const CALLS_MODEL = /messages\.create|createMessage\(|api\.anthropic\.com/;

const SERVES_TOOLS = /\.(registerTool|tool|addTool|setRequestHandler)\(/;

function parsesText(text: string, argument: string, at: number): boolean {
  if (argument.includes("unspotlight(")) return false;
  const [first = ""] = argument.split(/[,;]|\)(?![.!?[])/);
  if (READS_TEXT.test(first) || /^\(.*\)[!?]?\.text\b(?!\()/.test(argument)) return true;
  const variable = /^\w+(?=$|[!\s])/.exec(first)?.[0];
  const nearby = text.slice(Math.max(0, at - 2000), at);
  const assigned =
    variable && [...nearby.matchAll(new RegExp(`\\b${variable}\\b[^=\\n]*=(?![=>])([^;]{1,200})`, "g"))].at(-1);
  if (!assigned || assigned[0].includes("unspotlight(")) return false;
  const [value = ""] = (assigned[1] ?? "").split(/\n(?!\s*[.?:])(?<=\S\s*)/);
  return READS_TEXT.test(value) || (variable === "text" && /\bcontent\b/.test(value));
}

export function findTextParsers({ root, isExcluded }: Project): Plan["textParsers"] {
  return listSourceFiles(root, MAY_PARSE, true).flatMap((file) => {
    const { text } = isExcluded(file) ? { text: "" } : readSource(file);
    const isTest = isTestFile(root, file);
    if (!text.includes("content") || isBundle(file, text)) return [];
    // Inside a server, tools that call each other still get plain text.
    if (!isTest && SERVES_TOOLS.test(text) && !text.includes("callTool(")) return [];
    const handlesResults = HANDLES_RESULTS.test(text);
    if (!handlesResults && (CALLS_MODEL.test(text) || !/\bcontent[!?.]*(\[|find|filter|map)/.test(text))) return [];
    return [...text.matchAll(PARSE_CALL)]
      .filter(({ 1: argument = "", index }) => parsesText(text, argument, index))
      .map(({ index }) => ({ file, line: text.slice(0, index).split("\n").length, isTest }));
  });
}
