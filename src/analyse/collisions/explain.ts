import type { Collision } from "../../model/report.js";
import { quote, quoteList } from "../../shared/text/quote.js";
import type { Evidence } from "./evidence.js";
import { takes } from "./parameters.js";
import type { Purpose } from "./purpose.js";

type Explanation = Pick<Collision, "reason" | "remedy">;

/** How a report names a tool. */
export type Label = (purpose: Purpose) => string;

const UNGUIDED = "neither says when to use the other";

const sayWhen = (a: string, b: string): string => `add to both descriptions: "Use ${a} when …, use ${b} when …"`;

function sameJobReason(a: Purpose, b: Purpose, [nameA, nameB]: string[]): string {
  const [first, second] = [a, b].map(({ opening, sentences }) => opening || sentences[0]);
  if (!first || !second) return `Their names state the same job, and ${first ? nameB : nameA} has no description.`;
  if (first === second) return `Both say ${quote(first)}, and ${UNGUIDED}.`;
  return `Both describe the same job, and ${UNGUIDED}. ${nameA} says ${quote(first)}; ${nameB} says ${quote(second)}.`;
}

/** The inputs that only `wide` has, if it has all of `narrow`'s too. */
function extraInputs(wide: Purpose, narrow: Purpose): string[] {
  if (!narrow.parameters.every((parameter) => takes(wide, parameter))) return [];
  return wide.parameters.filter((parameter) => !takes(narrow, parameter)).map(({ name }) => name);
}

function sameJobRemedy(a: Purpose, b: Purpose, first: string, second: string): string {
  if (a.server !== b.server) return "Turn one of the two off in the client, or mount the servers for separate jobs.";
  const [wide, extra] = extraInputs(a, b).length > 0 ? [first, extraInputs(a, b)] : [second, extraInputs(b, a)];
  const merge = extra.length > 0 ? `Merge them into ${wide}, which also takes ${quoteList(extra)}` : "Keep one";
  return `${merge}, or ${sayWhen(first, second)}.`;
}

export function explain(evidence: Evidence, label: Label): Explanation {
  const { a, b } = evidence;
  const [first, second] = [quote(label(a)), quote(label(b))];
  switch (evidence.kind) {
    case "namesake":
      return {
        reason: `Both servers list a tool named ${quote(a.tool.name)}, and a client that adds no prefix keeps only one.`,
        remedy: "Put the server's subject in one name, or mount the two servers for separate jobs.",
      };
    case "alias":
      return {
        reason: `${first} says ${quote(evidence.notice)} but is still listed, so a model can still pick it.`,
        remedy: `Drop ${first} from the list. The server can go on answering calls to it.`,
      };
    case "option":
      return {
        reason: `${first} is ${second} plus an option, and ${UNGUIDED}.`,
        remedy: `Make the option a parameter of ${second}, or ${sayWhen(first, second)}.`,
      };
    case "form":
      return {
        reason: `They do the same job in two versions, formats or levels of detail, and ${UNGUIDED}.`,
        remedy: `Keep one and give it a parameter for the difference, or ${sayWhen(first, second)}.`,
      };
    case "cover": {
      const { parameter, value } = evidence;
      const through = parameter ? ` through its ${quote(parameter)} parameter` : "";
      const means = parameter && value ? ` with ${quote(parameter)} set to ${quote(value)}` : through;
      return {
        reason: `${first} does the job of ${second}${means}, and ${UNGUIDED}.`,
        remedy: `Keep one of them, serve general and specific tools from separate servers, or ${sayWhen(second, first)}.`,
      };
    }
    default:
      return { reason: sameJobReason(a, b, [first, second]), remedy: sameJobRemedy(a, b, first, second) };
  }
}
