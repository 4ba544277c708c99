import { basename, dirname } from "node:path";
import { diffArrays } from "diff";
import { remember } from "../project/project.js";
import { isBundle } from "../project/source-files.js";
import { type FileChange, RUNTIME_NAME } from "../types.js";
import { type Formatter, findFormatters, type Text } from "./formatters.js";

const linesOf = (text: string): string[] => text.split(/(?<=\n)/);

const withoutLayout = (text: string): string => text.replace(/[\s,;"'()]/g, "");

export function countAddedLines({ before, after }: FileChange): number {
  return diffArrays(linesOf(before ?? ""), linesOf(after)).reduce(
    (sum, { added, count }) => sum + (added ? count : 0),
    0,
  );
}

/**
 * Takes the difference between `base` (the formatted original) and `edited` (the formatted result), and applies it to
 * the unformatted `original`. Lines that we did not edit thus keep their layout. Undefined if we edited a line that the
 * formatter also changes.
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
  readonly #byFolder = new Map<string, Formatter[]>();
  readonly #formatted = new Map<string, string>();
  /** The names of the formatters that failed on some file. */
  readonly failed = new Set<string>();

  constructor(readonly root: string) {}

  formattersFor(file: string): Formatter[] {
    const isHelper = basename(file).startsWith(RUNTIME_NAME);
    return remember(this.#byFolder, `${dirname(file)}\0${isHelper}`, () => findFormatters(file, this.root, isHelper));
  }

  /** Formats the texts that are new, with one run of each formatter for all of its files. */
  #formatAll(texts: Text[]): void {
    const jobs = texts
      .map((each) => ({ ...each, key: each.file + each.text, steps: [...this.formattersFor(each.file)] }))
      .filter(({ key }) => !this.#formatted.has(key));
    for (;;) {
      // Start with the files that need the most formatters, so that they can share the last formatter's run with the
      // others.
      const [formatter] = jobs.toSorted((a, b) => b.steps.length - a.steps.length)[0]?.steps ?? [];
      if (!formatter) break;
      const batch = jobs.filter(({ steps: [next] }) => next?.name === formatter.name && next.cwd === formatter.cwd);
      const results = formatter.format(batch.map(({ file, text }) => ({ file, text })));
      if (results.includes(undefined)) this.failed.add(formatter.name);
      for (const [at, job] of batch.entries()) {
        job.text = results[at] ?? job.text;
        job.steps.shift();
      }
    }
    for (const { key, text } of jobs) this.#formatted.set(key, text);
  }

  format(changes: FileChange[]): FileChange[] {
    const wanted = changes.filter(
      ({ file, after, encoding }) =>
        encoding === "utf8" && this.formattersFor(file).length > 0 && !isBundle(file, after),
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
