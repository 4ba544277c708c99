import { propertiesOf } from "../../../model/json-schema.js";
import type { Json } from "../../../shared/json.js";
import { pairByKeys } from "../../../shared/pairing.js";
import { describeValues } from "../wording.js";
import type { SchemaDocument } from "./document.js";
import { describeKinds } from "./place.js";
import { possibleKinds, Shape } from "./shape.js";
import { valueKey } from "./values.js";

/** The values that set an alternative apart: its own, or those of a property with a single value. */
function tagsOf(document: SchemaDocument, branch: Json): Json[] {
  const { values, parts } = new Shape(document, [branch]);
  const properties = parts.flatMap((part) => Object.values(propertiesOf(part)));
  const lists = [values, ...properties.map((property) => new Shape(document, [property]).values)];
  return lists.flatMap((list) => (list?.length === 1 && list[0] !== null ? list : []));
}

export function describeBranch(document: SchemaDocument, branch: Json): string {
  const tags = tagsOf(document, branch);
  return tags.length > 0 ? describeValues(tags) : describeKinds(possibleKinds(document, branch));
}

/** From the position of each old alternative to that of the new one which continues it. */
export function pairBranches(
  before: SchemaDocument,
  old: Json[],
  after: SchemaDocument,
  current: Json[],
): Map<number, number> {
  const traits = (document: SchemaDocument, branch: Json): { text: string; sort: string; names: string } => ({
    text: valueKey(branch),
    sort: valueKey([possibleKinds(document, branch), tagsOf(document, branch)]),
    names: valueKey([...document.declaredNames(branch)].sort()),
  });
  return pairByKeys(
    old.map((branch) => traits(before, branch)),
    current.map((branch) => traits(after, branch)),
    [({ text }) => text, ({ sort, names }) => sort + names, ({ sort }) => sort],
  );
}
