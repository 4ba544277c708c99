import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { JsonObject } from "../../src/shared/json.js";

type NamePair = { a: string; b: string };
export type Definition = JsonObject & { name: string };

/** A tool list with labels. Pairs that are neither `collide` nor `unsure` are distinct. */
export interface LabelledServer {
  name: string;
  tools: Definition[];
  collide: NamePair[];
  unsure: NamePair[];
  /** Tools that a pull request might add, each judged alone against the list. */
  additions: { tool: Definition; collidesWith?: string | null; unsure: string[] }[];
}

/** A folder with `surfaces/NAME.json` (a tools/list result) and `labels/NAME.json`. */
export function readCorpus(dir: string): LabelledServer[] {
  const read = (folder: string, file: string) => JSON.parse(readFileSync(join(dir, folder, file), "utf8"));
  return readdirSync(join(dir, "labels"))
    .sort()
    .map((file) => ({
      ...read("labels", file),
      name: file.replace(/\.json$/, ""),
      tools: read("surfaces", file).tools,
    }));
}

export function toolWith(
  name: string,
  description: string,
  inputs: { name: string; isRequired: boolean; schema?: JsonObject }[],
): Definition {
  const properties = Object.fromEntries(inputs.map(({ name, schema = {} }) => [name, schema]));
  const required = inputs.filter(({ isRequired }) => isRequired).map(({ name }) => name);
  return { name, description, inputSchema: { type: "object", properties, required } };
}

function parseTool(line: string, boilerplate: string): Definition {
  const [, name, list, description] = /^([^(]+)\(([^)]*)\): (.*)$/.exec(line) ?? [];
  if (!name) throw new Error(`Not a tool: ${line}`);
  const parameters = (list ? list.split(", ") : []).map((parameter) => {
    const [key = "", choices] = parameter.split("=");
    return {
      name: key.replace("?", ""),
      isRequired: !key.endsWith("?"),
      schema: choices ? { enum: choices.split("|") } : {},
    };
  });
  return toolWith(name, `${description}\n${boilerplate}`.trim(), parameters);
}

function parseServer(text: string): LabelledServer {
  const [name = "", ...lines] = text.trim().split("\n");
  const server: LabelledServer = { name, tools: [], collide: [], unsure: [], additions: [] };
  let boilerplate = "";
  for (const line of lines) {
    const [mark, rest] = [line.slice(0, 2), line.slice(2)];
    if (mark === "@ ") boilerplate = rest;
    else if (mark === "~ " || mark === "? ") {
      const [a = "", b = ""] = rest.split(" ");
      server[mark === "~ " ? "collide" : "unsure"].push({ a, b });
    } else if (mark === "+ " || mark === "- ") {
      const [tool = "", collidesWith] = rest.split(" => ");
      server.additions.push({ tool: parseTool(tool, boilerplate), collidesWith, unsure: [] });
    } else server.tools.push(parseTool(line, boilerplate));
  }
  // A tool that collides with one of two twins may well collide with the other.
  for (const addition of server.additions)
    for (const { a, b } of [...server.collide, ...server.unsure])
      if (addition.collidesWith === a || addition.collidesWith === b)
        addition.unsure.push(addition.collidesWith === a ? b : a);
  return server;
}

/** The invented servers in training/, whose README gives the format. */
export function readTrainingSet(): LabelledServer[] {
  const dir = new URL("training/", import.meta.url);
  return readdirSync(dir)
    .filter((file) => file.endsWith(".txt"))
    .sort()
    .flatMap((file) => readFileSync(new URL(file, dir), "utf8").split(/^# /m).slice(1).map(parseServer));
}

export const pairKey = ({ a, b }: NamePair): string => [a, b].sort().join(" ~ ");

/** One run of the detector and its right answer. */
export interface Trial {
  kind: "shipped" | "added";
  tools: Definition[];
  collide: Set<string>;
  isJudged(pair: NamePair): boolean;
}

/** The list as it ships, then with each addition in turn. */
export function trialsOf({ tools, collide, unsure, additions }: LabelledServer): Trial[] {
  const unsureKeys = new Set(unsure.map(pairKey));
  return [
    {
      kind: "shipped",
      tools,
      collide: new Set(collide.map(pairKey)),
      isJudged: (pair) => !unsureKeys.has(pairKey(pair)),
    },
    ...additions.map(
      ({ tool, collidesWith, unsure }): Trial => ({
        kind: "added",
        tools: [...tools, tool],
        collide: new Set(collidesWith ? [pairKey({ a: tool.name, b: collidesWith })] : []),
        isJudged: ({ a, b }) => (a === tool.name || b === tool.name) && !unsure.includes(a) && !unsure.includes(b),
      }),
    ),
  ];
}

/** Every fifth server of a corpus, in the order of their names, is never fitted on. */
export const isSetAside = (position: number): boolean => position % 5 === 0;
