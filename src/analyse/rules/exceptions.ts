import type { Config, Exception } from "../../model/config/config.js";
import type { Tool } from "../../model/tool.js";
import { pathKeys } from "../../shared/json.js";
import { globMatcher } from "../../shared/text/glob.js";
import { nearest } from "../../shared/text/nearest.js";
import { quote } from "../../shared/text/quote.js";
import { readDefinition } from "./definition.js";

/** Whether a rule's `except` setting skips a fault at this path of this tool. */
export type IsExcepted = (tool: string, path: string) => boolean;

function spelledOut(exception: Exception): { tool: string; parameter?: string } {
  return typeof exception === "string" ? { tool: exception } : { ...exception, tool: exception.tool ?? "*" };
}

/** The parameters that a path leads through, outermost first, such as `filter` and `filter.status`. */
function parametersAlong(path: string): string[] {
  const keys = pathKeys(path);
  const names: string[] = [];
  for (let at = 0; at < keys.length - 1; at++)
    if (keys[at] === "properties") names.push([...names.slice(-1), keys[++at]].join("."));
  return names;
}

export function readExceptions(exceptions: Exception[] = []): IsExcepted {
  const tests = exceptions.map(spelledOut).map(({ tool, parameter }): IsExcepted => {
    const isTool = globMatcher(tool);
    if (parameter === undefined) return isTool;
    const isParameter = globMatcher(parameter);
    return (name, path) => isTool(name) && parametersAlong(path).some(isParameter);
  });
  return (tool, path) => tests.some((test) => test(tool, path));
}

/** A sentence for each `except` entry that matches none of `tools`, or none of their parameters. */
export function unmatchedExceptions({ rules = {} }: Config, tools: Tool[]): string[] {
  return Object.entries(rules).flatMap(([rule, setting]) =>
    (typeof setting === "string" ? [] : (setting.except ?? [])).map(spelledOut).flatMap(({ tool, parameter }) => {
      const unmatched = (pattern: string, names: string[], what: string): string[] => {
        if (names.some(globMatcher(pattern))) return [];
        const meant = nearest(pattern, names);
        const next = meant === undefined ? "Correct it or remove it." : `Did you mean ${quote(meant)}?`;
        return [`In the \`except\` setting of ${quote(rule)}, ${quote(pattern)} matches no ${what}. ${next}`];
      };
      const isTool = globMatcher(tool);
      const matching = tools.filter(({ name }) => isTool(name));
      if (matching.length === 0 || parameter === undefined)
        return unmatched(
          tool,
          tools.map(({ name }) => name),
          "tool",
        );
      const paths = matching
        .map(readDefinition)
        .flatMap(({ inputs, outputs }) => [...inputs, ...outputs])
        .map(({ path }) => path);
      return unmatched(
        parameter,
        paths.flatMap(parametersAlong),
        `parameter${tool === "*" ? "" : ` of ${quote(tool)}`}`,
      );
    }),
  );
}
