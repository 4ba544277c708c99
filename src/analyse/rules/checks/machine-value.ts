import type { Rule } from "../rule.js";
import { searchStrings } from "../strings.js";

const CLOCK =
  /\b(?:today(?:'s date)?|current (?:date|time|date and time)|generated (?:at|on))(?: is)?:? \(?\d{4}-\d\d-\d\d/i;
const SUSPECT = /-\d\d-\d\d|"default":"(?:\/|.:)/;
const HOME = /^(?:\/home\/|\/Users\/|\/root\/|[A-Z]:\\Users\\)/;

const MESSAGES = {
  date: (where: string) =>
    `The text at ${where} gives the current date, so the list changes every day and cannot be pinned. Return the date in tool results.`,
  path: (where: string) =>
    `The value at ${where} is a path that is specific to one machine, so the list differs for each user. Resolve it in the handler.`,
};

export const machineValue: Rule = {
  id: "machine-value",
  level: "note",
  summary: "A definition holds today's date, or a default under a home directory.",
  *checkList({ tools, drifts }) {
    const unstable = new Set(drifts.filter(({ kind }) => kind === "value").map(({ tool }) => tool));
    for (const { name, raw } of tools)
      if (!unstable.has(name))
        for (const { path, result } of searchStrings(raw, SUSPECT, kindOf))
          yield { tool: name, path, cause: result, message: MESSAGES[result] };
  },
};

function kindOf(text: string, key: unknown): keyof typeof MESSAGES | undefined {
  if (key === "default") return HOME.test(text) ? "path" : undefined;
  return key === "description" && CLOCK.test(text) ? "date" : undefined;
}
