// The line under the title: counts, collisions and the cache verdict.
import type { ServerCounts, ServerReport } from "../model/report.js";
import { formatNumber, joinWithAnd, plural } from "../shared/text/quote.js";
import { reportedCollisions, tightenedIn } from "./shown.js";

export interface Figure {
  /** The part that stands out, if any. */
  main?: string;
  rest: string;
}

function signed(step: number): string {
  return (step > 0 ? "+" : step < 0 ? "−" : "") + formatNumber(Math.abs(step));
}

function sizeFigures({ counts, baseCounts, changes }: ServerReport): Figure[] {
  // A saved bare tool list has no instructions, so their size is compared only when a change to them was seen.
  const instructionsChanged = changes.some(({ path }) => path === "instructions");
  const step = (key: keyof ServerCounts): string => {
    if (key === "instructionTokens" && !instructionsChanged) return "";
    const [was, now] = [baseCounts?.[key] ?? null, counts[key]];
    return was === null || now === null || was === now ? "" : ` (${signed(now - was)})`;
  };
  const apart = (key: keyof ServerCounts, where: string): string[] =>
    counts[key] || step(key) ? [`${formatNumber(counts[key] ?? 0)}${step(key)} in ${where}`] : [];
  const others = [...apart("instructionTokens", "instructions"), ...apart("outputSchemaTokens", "output schemas")];
  const offers = (key: keyof ServerCounts, noun: string): Figure[] =>
    counts[key] || step(key) ? [{ rest: plural(counts[key] ?? 0, noun) + step(key) }] : [];
  return [
    { main: plural(counts.tools, "tool"), rest: step("tools") },
    {
      main: plural(counts.fields, "field"),
      rest: `${step("fields")}, ${formatNumber(counts.required)} required${step("required")}`,
    },
    {
      main: `about ${plural(counts.tokens, "token")}`,
      rest: step("tokens") + (others.length > 0 ? `, plus ${joinWithAnd(others)}` : ""),
    },
    ...offers("prompts", "prompt"),
    ...offers("resourceTemplates", "resource template"),
  ];
}

function describeCollisions(servers: ServerReport[]): string {
  const pairs = servers.flatMap(reportedCollisions);
  if (pairs.length === 0)
    return servers.some(({ judge }) => judge?.failure) ? "collisions not judged" : "no collisions found";
  const total = plural(pairs.length, "colliding pair");
  if (servers.every(({ baseCounts }) => baseCounts === null)) return total;
  const added = pairs.filter((pair) => pair.new).length;
  return `${total} (${added > 0 ? formatNumber(added) : "none"} new)`;
}

function describeCacheBriefly(servers: ServerReport[]): string {
  const caches = servers.map(({ cache }) => cache);
  if (caches.some(({ stable }) => stable === false))
    return "unstable list, so the prompt cache is rewritten on each reconnect";
  if (caches.some(({ verdict }) => verdict === "invalidated")) return "prompt cache rewritten once";
  if (caches.every(({ verdict }) => verdict === "kept")) return "prompt cache kept";
  return `${caches.every(({ stable }) => stable) ? "stable list, " : ""}prompt cache not compared`;
}

/** A total over several servers would match nothing that a client sees, so their sizes go in a table instead. */
export function figures(servers: ServerReport[]): Figure[] {
  const sizes =
    servers.length === 1 ? servers.flatMap(sizeFigures) : [{ main: plural(servers.length, "server"), rest: "" }];
  const tightened = servers.flatMap(tightenedIn);
  const stricter = tightened.length > 0 ? [{ rest: plural(tightened.length, "tightened constraint") }] : [];
  return [...sizes, ...stricter, { rest: describeCollisions(servers) }, { rest: describeCacheBriefly(servers) }];
}
