import { wordSet } from "../../../model/words.js";
import { ADVICE } from "../advice.js";
import { hasAny, isFreeText, labelOf, type Parameter } from "../definition.js";
import type { Rule } from "../rule.js";

const DATE_WORDS = wordSet("date datetime deadline birthday");
const MOMENTS = wordSet(
  "start end from to begin created updated modified due expires read sent scheduled published departure arrival",
);
const BOUNDS = wordSet("since until before after from to start end");
const FORMAT_GIVEN = /\d|iso|rfc|yy|hh:|unix|epoch|format|e\.g|example|natural|relative|格式/i;
const FORMAT_FOR_ALL = /iso.?8601|rfc.?3339|yyyy|\d{4}-\d\d-\d\d/i;

export const missingFormat: Rule = {
  id: "missing-format",
  level: "warning",
  isStyle: true,
  summary: "A date or time parameter does not say how to write it.",
  *checkTool({ parameters, prose }) {
    const dates = parameters.filter((parameter) => isDate(parameter) && isFreeText(parameter));
    if (dates.length === 0 || FORMAT_FOR_ALL.test(prose)) return;
    for (const date of dates) {
      const { schema, path, description } = date;
      if (schema.default || hasAny(schema, ["examples", "example"]) || FORMAT_GIVEN.test(description)) continue;
      yield {
        path,
        label: labelOf(date),
        covers: [path],
        advice: ADVICE.dateFormat,
        message: (where) =>
          `No date format is given for ${where}, so a model has to guess one. Set \`format\` to \`date\` or \`date-time\`, or give an example.`,
      };
    }
  },
};

function isDate({ words, description }: Parameter): boolean {
  const [last = "", previous = ""] = [...words].reverse();
  if (DATE_WORDS.has(last) || (previous === "date" && BOUNDS.has(last))) return true;
  if (MOMENTS.has(previous) && ["time", "timestamp", "at", "after", "before", "since"].includes(last)) return true;
  // A message's or record's timestamp is often an id to copy, not a date to write.
  if (last === "timestamp") return !/\b(?:of|from) the\b/i.test(description);
  if (!description) return last === "since" || (last === "until" && !previous);
  return words.length === 1 && BOUNDS.has(last) && /\b(?:date|timestamp)\b/i.test(description);
}
