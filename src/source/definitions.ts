// Finds tool definitions by text patterns, in any language.
import { decoratedFunctions, openerBefore } from "./brackets.js";
import type { SourceText } from "./files.js";
import { type ScannedCode, scanCode } from "./languages.js";

/**
 * The kinds of evidence that a place defines a tool, strongest first. For each name, only its strongest kind counts.
 */
export const EVIDENCE = ["parsed", "registration", "named-object", "constant"] as const;
export type Evidence = (typeof EVIDENCE)[number];

export interface Definition {
  name: string;
  file: string;
  line: number;
  evidence: Evidence;
}

/** `mcp.NewTool(`, `server.registerTool(`, `Tool::new(`, `@mcp.tool(name=`, `mcp.Tool{Name:`, `makeTool(server, ` */
const REGISTRATION =
  /(?<![\w$])([\w$]*tool\w*)(?:::new|\.new|\.builder\(\)\s*\.name)?!?(?:<[^()]*>|\[[^()]*\])?\s*[({]\s*(?:\w+,\s*)?(?:\{?\s*name\s*[:=]\s*)?$/i;
const ONLY_MENTIONS =
  /^_*(call|get|find|has|is|remove|delete|run|execute|invoke|disable|enable|log|track|use|check)_?(mcp_?)?tool|prompt|resource|result|error|tools$|toolset|toolcall|tooluse/i;
/** `name: `, `Name = `, `.name(`, `tool_name `, `get name() { return ` */
const NAME_FIELD =
  /(?<![\w$])(?:(?:(?:tool_?)?name|method|id)\s*(?::\s*(?:str|string)\s*)?(?::|=>?|\()|tool_name|(?:get_?)?name\s*\([^()]*\)[^(){};]*\{\s*(?:return)?)\s*$/i;
const DEFINES_MORE = /description|schema|parameters/i;
const ASSIGNED_TO = /([A-Za-z_$][\w$]*)\s*(?::\s*&?(?:'static )?\w+\s*=|\sstring\s*=|:?=|:)\s*$/;
/** `mcp.add_tool(search)`, `mcp.tool()(search)`, `Tool.from_function(search)` */
const REGISTERED_FUNCTION =
  /\b(?:add_tool|from_function|tool(?:\([^()]*\))?)\(\s*(?:fn\s*=\s*)?(?:\w+\.)*(\w+)\s*[,)]/g;
/** `Tools.STATUS.value`, `names::SEARCH` */
const REFERENCE = /(?:[\w$]+(?:\.|::))*[\w$]+/g;
const REACH = 160;

const textBefore = (code: string, at: number): string => code.slice(Math.max(0, at - REACH), at);

/** Frameworks turn `GetWeatherAsync` into `get_weather`. */
const plain = (name: string): string => name.replace(/Async$|[_-]/g, "").toLowerCase();

/** What kind of evidence a tool's name at this offset is, going by the code around it. */
function evidenceAt(code: string, at: number): Evidence | undefined {
  const callee = REGISTRATION.exec(textBefore(code, at))?.[1];
  if (callee) return ONLY_MENTIONS.test(callee) ? undefined : "registration";
  if (!NAME_FIELD.test(textBefore(code, at))) return undefined;
  const opener = openerBefore(code, at);
  if (ONLY_MENTIONS.test(opener)) return undefined;
  if (/tool/i.test(opener)) return "registration";
  return DEFINES_MORE.test(textBefore(code, at) + code.slice(at, at + 2 * REACH)) ? "named-object" : undefined;
}

/** `"name": "search", "description": …`, as in a Python dict or a JSON macro. */
function quotedKeyEvidence({ code, literals }: ScannedCode, index: number): Evidence | undefined {
  const [key, value, ...following] = literals.slice(Math.max(0, index - 1), index + 5);
  if (key?.text !== "name" || !value || !/^"\s*"\s*(:|=>)\s*$/.test(code.slice(key.at, value.at))) return undefined;
  return following.some(({ text }) => /^(description|input_?schema)$/i.test(text)) ? "named-object" : undefined;
}

type File = ScannedCode & { file: string };

class Search {
  readonly found: Definition[] = [];
  readonly #names: ReadonlySet<string>;
  readonly #byPlainName: Map<string, string>;
  /** The tool that each constant names. Null if two constants with the same identifier name different tools. */
  readonly #constants = new Map<string, string | null>();
  readonly #registeredFunctions = new Set<string>();

  constructor(names: ReadonlySet<string>) {
    this.#names = names;
    this.#byPlainName = new Map([...names].map((name) => [plain(name), name]));
  }

  #add({ file, lineAt }: File, at: number, name: string, evidence: Evidence | undefined): void {
    if (evidence) this.found.push({ name, file, line: lineAt(at), evidence });
  }

  readLiterals(source: File): void {
    for (const [index, { text: name, at }] of source.literals.entries()) {
      if (!this.#names.has(name)) continue;
      const evidence = evidenceAt(source.code, at) ?? quotedKeyEvidence(source, index);
      this.#add(source, at, name, evidence);
      const constant = (!evidence && ASSIGNED_TO.exec(textBefore(source.code, at))?.[1]) || "";
      const echoesName = plain(constant).includes(plain(name));
      if (!echoesName && !/^[A-Z\d_]+$|.Name$/.test(constant)) continue;
      this.#constants.set(constant, [undefined, name].includes(this.#constants.get(constant) as string) ? name : null);
      if (echoesName && /tool/i.test(constant + source.file)) this.#add(source, at, name, "constant");
    }
  }

  readFunctions(source: File): void {
    for (const { name, at } of decoratedFunctions(source.code)) {
      const tool = this.#names.has(name) ? name : this.#byPlainName.get(plain(name));
      if (tool) this.#add(source, at, tool, "registration");
    }
    for (const [, name = ""] of source.code.matchAll(REGISTERED_FUNCTION))
      if (this.#names.has(name)) this.#registeredFunctions.add(name);
  }

  /**
   * Finds the uses of the constants that `readLiterals` noted, and the declarations of the functions that
   * `readFunctions` noted.
   */
  followReferences(source: File): void {
    const { code } = source;
    if (this.#registeredFunctions.size > 0)
      for (const { 1: name = "", index } of code.matchAll(/\bdef (\w+)/g))
        if (this.#registeredFunctions.has(name)) this.#add(source, index, name, "named-object");
    if (![...this.#constants.keys()].some((constant) => code.includes(constant))) return;
    for (const { 0: reference, index } of code.matchAll(REFERENCE)) {
      const name = this.#constants.get(
        reference
          .replace(/\.value$/, "")
          .split(/[.:]/)
          .at(-1) ?? "",
      );
      if (name) this.#add(source, index, name, evidenceAt(code, index));
    }
  }
}

/** Every place that looks like the definition of one of these tools. */
export function findDefinitions(sources: readonly SourceText[], names: ReadonlySet<string>): Definition[] {
  const files = sources.map(({ file, text }) => ({ file, ...scanCode(file, text) }));
  const search = new Search(names);
  for (const file of files) {
    search.readLiterals(file);
    search.readFunctions(file);
  }
  for (const file of files) search.followReferences(file);
  return search.found;
}
