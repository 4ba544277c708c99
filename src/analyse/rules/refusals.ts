import type { Refusal } from "../../model/report.js";
import { joinWithAnd, quote } from "../../shared/text/quote.js";
import type { Client, Refusable } from "./clients.js";
import type { Fault } from "./rule.js";

export const SDK_REFUSAL: Refusal = {
  clients: ["the official TypeScript SDK client"],
  effect: "users get none of the server's tools",
};

/** Undefined if none of the clients refuses it. */
export function refusalOf(clients: readonly Client[], cause: Refusable): Refusal | undefined {
  const refusers = clients.flatMap(({ refuses = [] }) => refuses).filter(({ errors }) => errors[cause]);
  const error = refusers[0]?.errors[cause];
  if (error === undefined) return undefined;
  return { clients: refusers.map(({ by }) => by), effect: `every message can fail with ${quote(error)}` };
}

export interface RefusedFault extends Omit<Fault, "message" | "refusal"> {
  /** The sentence that says what was found. */
  found(where: string): string;
  remedy: string;
}

/** The fault, worded as what was found, who refuses it, what users see and what to do. None without a refusal. */
export function refused(refusal: Refusal | undefined, { found, remedy, ...fault }: RefusedFault): Fault[] {
  if (!refusal) return [];
  const message = (where: string): string => `${found(where)} ${describeRefusal(refusal)} ${remedy}`;
  return [{ ...fault, cause: `${fault.cause} ${refusal.clients}`, refusal, message }];
}

function describeRefusal(refusal: Refusal): string {
  const { clients, effect } = refusal;
  const who = joinWithAnd(clients).replace(/^t/, "T");
  return `${who} ${clients.length > 1 ? "refuse" : "refuses"} the whole ${refusal === SDK_REFUSAL ? "list" : "request"}, so ${effect}.`;
}
