import { params, schema, TEXT, toolCases } from "./support.js";

const described = (letter, length) => params({ city: { ...TEXT, description: letter.repeat(length) } });

toolCases("large-schema", [
  ["over 16,384 bytes", described("é", 8200), "warning inputSchema", /Claude/],
  ["over 5,000", described("b", 5000), "note inputSchema", /Codex/],
  ["under 5,000", described("c", 4800)],
  ["keywords that Codex drops", params({ city: { ...TEXT, examples: ["a".repeat(6000)] } })],
  ["definitions that nothing uses", schema({ $defs: { a: { description: "d".repeat(6000) } } })],
]);
