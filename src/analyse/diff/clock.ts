// Finds the current time in definitions. Comparing two starts would miss it if both fall in the same second or minute.
import { contentOf, type Snapshot } from "../../model/snapshot.js";

const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}";
const WEEKDAY = "(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6}";
const DATE = String.raw`\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|(?:${WEEKDAY},? )?(?:${MONTH} +\d\d?|\d\d? ${MONTH})(?:,? \d{4})?`;
const TIME = String.raw`\d\d?:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:\s?[APap][Mm]\b)?(?: \d{4}\b)?`;
/** A time of day, with its date if it has one. */
export const MOMENT = `(?:(?:${DATE})(?:T|,? (?:at )?))?${TIME}`;

/** Words that introduce the current time. Those of `SAYS_SAMPLE` introduce an example or a schedule instead. */
const SAYS_NOW =
  /\b(?:now|current(?:ly)?|as of|today|started|generated|updated|refreshed|loaded|built)\b|\b(?:time|clock)(?: is)?\W{0,4}$/i;
const SAYS_SAMPLE = /e\.g|example|such as|like|format|daily|every|each/i;
const SECONDS =
  /(?<!\d)\d\d?[:.-](\d\d)[:.-](\d\d)(?!\d)|(?<=\d{8}[T_-]?)\d\d(\d\d)(\d\d)(?!\d)|(?<!\d)(\d{10})(?!\d)/g;

/** When a server was running, in milliseconds since 1970. */
export interface Period {
  from: number;
  to: number;
}

/** Each step of the period as a date, in UTC and shifted to this machine's zone. */
function wallClocks({ from, to }: Period, stepMs: number): Date[] {
  const first = Math.floor(from / stepMs) * stepMs;
  const steps = Array.from({ length: Math.floor((to - first) / stepMs) + 1 }, (_, at) => first + at * stepMs);
  return steps.flatMap((ms) => [new Date(ms), new Date(ms - new Date(ms).getTimezoneOffset() * 60_000)]);
}

/** Whether the list holds a time whose minutes and seconds are those of the period. A later start can confirm it. */
export function mayShowSeconds(snapshot: Snapshot, period: Period): boolean {
  const seconds = new Set(wallClocks(period, 1000).map((date) => date.getUTCMinutes() * 60 + date.getUTCSeconds()));
  return [...contentOf(snapshot).matchAll(SECONDS)].some(([, ...groups]) => {
    const [first = 0, second] = groups.filter(Boolean).map(Number);
    return seconds.has(second === undefined ? first % 3600 : first * 60 + second);
  });
}

/**
 * The times in the list that match a minute in which the server ran, and that come with today's date or a word such as
 * "now".
 */
export function findClockReadings(snapshot: Snapshot, period: Period): string[] {
  const text = contentOf(snapshot);
  if (!/\d:\d\d/.test(text)) return [];
  const clocks = wallClocks(period, 60_000);
  const readings = [...text.matchAll(new RegExp(String.raw`(?<![\d:])${MOMENT}`, "g"))].filter(
    ({ 0: moment, index }) => {
      const {
        1: hour,
        2: minute,
        3: half,
        index: timeAt,
      } = /(\d\d?):(\d\d)[\d:.,]*\s?([ap]m)?/i.exec(moment) as RegExpExecArray;
      const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
      const clock = clocks.find((date) => date.getUTCHours() === hours && date.getUTCMinutes() === Number(minute));
      if (!clock) return false;
      const date = moment.slice(0, timeAt).match(/\d+/g)?.map(Number);
      if (date) return date.includes(clock.getUTCDate()) && moment.includes(String(clock.getUTCFullYear()));
      const before = text.slice(Math.max(0, index - 40), index);
      return SAYS_NOW.test(before) && !SAYS_SAMPLE.test(before);
    },
  );
  return [...new Set(readings.map(([moment]) => moment))];
}

/** Whether the list holds the date on which the server ran, and so will be different tomorrow. */
export function showsDate(snapshot: Snapshot, period: Period): boolean {
  const text = contentOf(snapshot);
  return wallClocks(period, 60_000).some((date) => text.includes(date.toISOString().slice(0, 10)));
}

/** Whether two values of one place hold different times. */
export function differInTime(values: [string, string]): boolean {
  const times = new RegExp(String.raw`${MOMENT}|(?<![\d.])[12](?:\d{9}|\d{12})(?!\d)`, "g");
  const [a, b] = values.map((value) => String(value.match(times)?.sort()));
  return a !== b;
}
