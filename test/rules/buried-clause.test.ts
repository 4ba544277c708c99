import { toolCases } from "./support.js";

const FILLER = "Reads the forecast from the nearest station. ".repeat(12);

toolCases("buried-clause", [
  ["late", { description: `${FILLER}Use this tool when the user names a city.` }, "note description"],
  [
    "a late pointer to another tool",
    { description: `${FILLER}For the past, use station_0 instead.` },
    "note description",
  ],
  ["about a parameter", { description: `${FILLER}\n- zip (string): A zip code. Use this when there is no city.` }],
  ["early and late", { description: `Use when a city is named. ${FILLER}Do not use this for the past.` }],
  ["advice on arguments decides nothing", { description: `${FILLER}Do not call this tool with empty values.` }],
]);
