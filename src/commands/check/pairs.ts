import type { ListedSide } from "../../model/side.js";
import { baseOf } from "../../model/side.js";
import { allFinished } from "../../shared/all-finished.js";
import { type Base, notCompared } from "./base.js";
import type { Head } from "./head.js";
import type { CheckSettings } from "./options.js";

export interface Pairs {
  heads: Head[];
  bases: Base[] | undefined;
}

/** Says once which steps we chose, where both sides got the same. */
export function noteSteps({ heads, bases }: Pairs): Pairs {
  const said = (who: string, done?: string): string[] => (done ? [`With no \`setup\` given, ${who} was ${done}.`] : []);
  const noted = heads.map((head) => {
    const base = baseOf(head, heads, bases);
    const ofBase = base?.listing ? base.done : undefined;
    const steps =
      head.done === ofBase ? said("each side", ofBase) : [...said("the head", head.done), ...said("the base", ofBase)];
    return { ...head, notes: [...steps, ...head.notes] };
  });
  return { heads: noted, bases };
}

async function confirmPair(
  head: Head,
  base: Base | undefined,
  options: CheckSettings,
): Promise<[Head, Base | undefined]> {
  const { confirm } = await import("./confirm.js");
  const alone = async (): Promise<Head> => ({ ...head, listing: (await confirm(head, undefined, options.log)).head });
  if (!base?.listing) return [await alone(), base];
  if (head.notComparable) return [await alone(), { name: base.name, listing: null, notes: [head.notComparable] }];

  const { name, listing, again } = base;
  let baseError: unknown;
  const watched: ListedSide["again"] =
    again &&
    ((take) =>
      again(take).catch((error) => {
        baseError = error;
        throw error;
      }));
  try {
    const both = await confirm(head, { listing, again: watched }, options.log);
    return [
      { ...head, listing: both.head },
      { ...base, listing: both.base ?? listing },
    ];
  } catch (error) {
    if (error !== baseError) throw error;
    return [await alone(), notCompared(name, error, options)];
  }
}

/** Starts the servers again where one start does not settle what they list. */
export async function confirmPairs({ heads, bases }: Pairs, options: CheckSettings): Promise<Pairs> {
  const matched = heads.map((head) => baseOf(head, heads, bases));
  const pairs = await allFinished(heads.map((head, at) => confirmPair(head, matched[at], options)));
  return { heads: pairs.map(([head]) => head), bases: bases?.map((base) => pairs[matched.indexOf(base)]?.[1] ?? base) };
}
