import { dirname } from "node:path";
import { diffArrays } from "diff";
import { remember } from "../project/project.js";
import { isBundle } from "../project/source-files.js";
import type { FileChange } from "../types.js";
import { type Formatter, findFormatter, type Text } from "./formatters.js";

const linesOf = (text: string): string[] => text.split(/(?<=\n)/);

const withoutLayout = (text: string): string => text.replace(/[\s,;"'()]/g, "");

export function countAddedLines({ before, after }: FileChange): number {
  return diffArrays(linesOf(before ?? ""), linesOf(after)).reduce(
    (sum, { added, count }) => sum + (added ? count : 0),
    0,
  );
}

/**
 * Applies the difference between `base` and `edited`, which are both formatted, to the `original` of `base`. So lines
 * that the formatter would change, but that we did not edit, stay as they are. Undefined if we edited such a line.
 */
function carryOver(original: string, base: string, edited: string): string | undefined {
  const lines = linesOf(original);
  // For each line of `base`, its index in `original`, if it is the same there.
  const indexes: (number | undefined)[] = [];
  let index = 0;
  for (const { added, removed, count } of diffArrays(lines, linesOf(base)))
    for (let step = 0; step < count; step++) {
      if (!removed) indexes.push(added ? undefined : index);
      if (!added) index++;
    }
  const result = lines.map((line) => ({ above: "", line, below: "" }));
  let at = 0;
  for (const { added, removed, count, value } of diffArrays(linesOf(base), linesOf(edited))) {
    const [previous, next] = [result[indexes[at - 1] ?? -1], result[indexes[at] ?? -1]];
    if (added && previous) previous.below += value.join("");
    else if (added && next) next.above += value.join("");
    else if (added) return undefined;
    for (const each of removed ? indexes.slice(at, at + count) : []) {
      const entry = result[each ?? -1];
      if (!entry) return undefined;
      entry.line = "";
    }
    if (!added) at += count;
  }
  return result.map(({ above, line, below }) => above + line + below).join("");
}

/** Formats what the codemods wrote with the project's formatter, and no other lines. */
export class EditFormatter {
  readonly #byFolder = new Map<string, Formatter | undefined>();
  readonly #formatted = new Map<string, string | undefined>();
  /** The formatters that failed on some file. */
  readonly failed = new Set<string>();

  constructor(readonly root: string) {}

  formatterFor(file: string): Formatter | undefined {
    return remember(this.#byFolder, dirname(file), () => findFormatter(file, this.root));
  }

  /** One run of each formatter does all the texts that it has not seen yet. */
  #formatAll(texts: Text[]): void {
    const batches = new Map<string, Text[]>();
    for (const each of texts.filter(({ file, text }) => !this.#formatted.has(file + text)))
      remember(batches, this.formatterFor(each.file)?.cwd ?? "", () => []).push(each);
    for (const batch of batches.values()) {
      const formatter = this.formatterFor((batch[0] as Text).file) as Formatter;
      const results = formatter.format(batch);
      for (const [at, { file, text }] of batch.entries()) this.#formatted.set(file + text, results[at]);
      if (results.includes(undefined)) this.failed.add(formatter.name);
    }
  }

  format(changes: FileChange[]): FileChange[] {
    const wanted = changes.filter(
      ({ file, after, encoding }) => encoding === "utf8" && !isBundle(file, after) && this.formatterFor(file),
    );
    this.#formatAll(
      wanted.flatMap(({ file, before, after }) =>
        (before === null ? [after] : [before, after]).map((text) => ({ file, text })),
      ),
    );
    return changes.map((change) => {
      const { file, before, after } = change;
      const [base, edited] = [this.#formatted.get(file + before), this.#formatted.get(file + after)];
      if (before === null || before === base) return { ...change, after: edited ?? after };
      const result = base && edited && carryOver(before, base, edited);
      // Lines were matched by their text alone, so make sure that the code is still the same.
      return result && withoutLayout(result) === withoutLayout(after) ? { ...change, after: result } : change;
    });
  }
}
