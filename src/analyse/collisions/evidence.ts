// The test of one pair. It looks at no third tool, so a verdict cannot change when other tools do.
import { type Cover, coverOf } from "./cover.js";
import { aliasNotice, isGuided } from "./guidance.js";
import type { Purpose } from "./purpose.js";
import { addsOption, differInForm, haveOneCore, stateOneJob } from "./same-job.js";
import { areEqual } from "./terms.js";

/**
 * Why two tools collide. `a` is the old name for `alias`, the tool with the longer name for `option`, and the general
 * tool for `cover`.
 */
export type Evidence = { a: Purpose; b: Purpose } & (
  | { kind: "namesake" | "copy" | "option" | "form" | "same" }
  | { kind: "alias"; notice: string }
  | ({ kind: "cover" } & Cover)
);

/** Copies have one description, and names that differ only by a number. */
export function copyKey({ name, sentences }: Purpose): string | undefined {
  return sentences.length > 0 ? `${name.filter((term) => !/^v?\d+$/.test(term))}\n${sentences}` : undefined;
}

function inEitherOrder(a: Purpose, b: Purpose, test: (a: Purpose, b: Purpose) => Evidence | undefined) {
  return test(a, b) ?? test(b, a);
}

function asAlias(a: Purpose, b: Purpose): Evidence | undefined {
  const notice = aliasNotice(a, b);
  return notice ? { kind: "alias", a, b, notice } : undefined;
}

function asOption(a: Purpose, b: Purpose): Evidence | undefined {
  return addsOption(a, b) ? { kind: "option", a, b } : undefined;
}

function asCover(a: Purpose, b: Purpose): Evidence | undefined {
  const cover = coverOf(a, b);
  return cover && { kind: "cover", a, b, ...cover };
}

function overlapOf(a: Purpose, b: Purpose): Evidence | undefined {
  if (a.sentences.length > 0 && areEqual(a.sentences, b.sentences) && copyKey(a) === copyKey(b))
    return { kind: "copy", a, b };
  if (differInForm(a, b)) return { kind: "form", a, b };
  return (
    inEitherOrder(a, b, asOption) ??
    inEitherOrder(a, b, asCover) ??
    (stateOneJob(a, b) ? { kind: "same", a, b } : undefined)
  );
}

export function testWithinServer(a: Purpose, b: Purpose): Evidence | undefined {
  // An alias is reported even if a description says which tool to use, since it is still listed.
  const alias = inEitherOrder(a, b, asAlias);
  if (alias) return alias;
  const found = overlapOf(a, b);
  return found && !isGuided(a, b) ? found : undefined;
}

/** A prefix or a capitalised word that the other tool never uses is taken for the name of a product. */
function namesOwnProduct({ server, opening }: Purpose, other: Purpose): boolean {
  const otherText = `${other.tool.name} ${other.sentences}`.toLowerCase();
  const products = [...server.prefix, ...(opening.match(/(?<= )[A-Z]\w{2,}/g) ?? [])];
  return products.some((product) => !otherText.includes(product.toLowerCase()));
}

/**
 * Across servers, the same job is not enough, because each server has its own data and a request says which it means.
 * The descriptions' openings must agree too, except for two searches, since a user who searches does not know which
 * server has the answer.
 */
export function testAcrossServers(a: Purpose, b: Purpose): Evidence | undefined {
  if (a.server === b.server) return undefined;
  if (a.tool.name === b.tool.name) return { kind: "namesake", a, b };
  const isOneJob = stateOneJob(a, b) && (a.actions.join() === "search" || haveOneCore(a, b));
  const isDecided = () => namesOwnProduct(a, b) || namesOwnProduct(b, a) || isGuided(a, b);
  return isOneJob && !isDecided() ? { kind: "same", a, b } : undefined;
}
