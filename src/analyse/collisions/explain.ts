import { quote, quoteList } from "../../shared/text/quote.js";
import type { Evidence } from "./evidence.js";
import { needs, type Purpose } from "./job.js";
import { takes } from "./parameters.js";

export interface Explanation {
  reason: string;
  remedy: string;
}

/** How a report names a tool. */
export type Label = (job: Purpose) => string;

const UNGUIDED = "neither says when to use the other";

function sayWhen(a: string, b: string): string {
  return `add to both descriptions: "Use ${a} when …, use ${b} when …"`;
}

function sameJobReason(a: Purpose, b: Purpose, label: Label): string {
  const [first, second] = [a, b].map(({ opening, sentences }) => opening || sentences[0]);
  if (!first || !second)
    return `Their names state the same job, and ${quote(label(first ? b : a))} has no description.`;
  if (first === second) return `Both say ${quote(first)}, and ${UNGUIDED}.`;
  const shared = needs(a)
    .map(({ name }) => name)
    .filter((name) => needs(b).some((parameter) => parameter.name === name));
  const job =
    shared.length > 0 ? `Both take ${quoteList(shared)} and describe the same job` : "Both describe the same job";
  return `${job}, and ${UNGUIDED}. ${quote(label(a))} says ${quote(first)}; ${quote(label(b))} says ${quote(second)}.`;
}

/** The inputs that only `wide` has, if it has all of `narrow`'s too. */
function extraInputs(wide: Purpose, narrow: Purpose): string[] {
  if (!narrow.parameters.every((parameter) => takes(wide, parameter))) return [];
  return wide.parameters.filter((parameter) => !takes(narrow, parameter)).map(({ name }) => name);
}

function explainSameJob(a: Purpose, b: Purpose, label: Label): Explanation {
  const [first, second] = [quote(label(a)), quote(label(b))];
  const reason = sameJobReason(a, b, label);
  const [wide, extra] = extraInputs(a, b).length > 0 ? [first, extraInputs(a, b)] : [second, extraInputs(b, a)];
  return {
    reason,
    remedy:
      extra.length > 0
        ? `Merge them into ${wide}, which also takes ${quoteList(extra)}, or ${sayWhen(first, second)}.`
        : `Keep one and give it a parameter for any difference, or ${sayWhen(first, second)}.`,
  };
}

export function explain(evidence: Evidence, label: Label): Explanation {
  const { a, b } = evidence;
  const [first, second] = [quote(label(a)), quote(label(b))];
  const explanation = explainWithinServer(evidence, first, second, label);
  if (a.server === b.server || evidence.kind === "namesake") return explanation;
  return {
    reason: explanation.reason,
    remedy: `Mount the two servers for separate jobs, or say in each description what data it reaches: "Use ${first} when …, use ${second} when …".`,
  };
}

function explainWithinServer(evidence: Evidence, first: string, second: string, label: Label): Explanation {
  switch (evidence.kind) {
    case "alias":
      return {
        reason: `${first} says ${quote(evidence.notice)} but is still listed, so a model can still pick it.`,
        remedy: `Drop ${first} from the list. The server can go on answering calls to it.`,
      };
    case "cover": {
      const { parameter, choice } = evidence;
      const means = choice
        ? `with ${quote(parameter.name)} set to ${quote(choice)}`
        : `through its ${quote(parameter.name)} parameter`;
      return {
        reason: `${first} does the job of ${second} ${means}, and ${UNGUIDED}.`,
        remedy: `Keep one of them, serve general and specific tools from separate servers, or ${sayWhen(second, first)}.`,
      };
    }
    case "namesake":
      return {
        reason: `Both servers list a tool named ${quote(evidence.a.tool.name)}, and a client that adds no prefix keeps only one.`,
        remedy: "Put the server's subject in one name, or mount the two servers for separate jobs.",
      };
    default:
      return explainSameJob(evidence.a, evidence.b, label);
  }
}
