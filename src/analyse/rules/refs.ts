import { refResolver } from "../../model/refs.js";
import type { Json } from "../../shared/json.js";
import type { SchemaNode } from "./definition.js";

export interface Reference {
  node: SchemaNode;
  ref: string;
  target: Json | undefined;
}

/** Each `$ref` among one schema's nodes (its root first), with its target. Targets are not entered, so cycles cost nothing. */
export function references(nodes: SchemaNode[]): Reference[] {
  const resolveRef = refResolver(nodes[0]?.schema ?? {});
  return nodes.flatMap((node) => {
    const ref = node.schema.$ref;
    return typeof ref === "string" ? [{ node, ref, target: resolveRef(node.schema) }] : [];
  });
}

/**
 * Finds a `$ref` that leads into a cycle. Schemas that depend on no others are removed repeatedly, as in a topological
 * sort, so any `$ref` that is left leads into one.
 */
export function recursiveRef(nodes: SchemaNode[]): SchemaNode | undefined {
  const waitsFor = new Map<Json | undefined, { count: number; users: SchemaNode[] }>(
    nodes.map((node) => [node.schema, { count: 0, users: [] }]),
  );
  const link = (user: SchemaNode, used: Json | undefined): void => {
    const [from, to] = [waitsFor.get(user.schema), waitsFor.get(used)];
    if (!from || !to) return;
    from.count++;
    to.users.push(user);
  };
  const refs = references(nodes);
  for (const { node, target } of refs) link(node, target);
  for (const { parent, keyword, schema } of nodes)
    if (parent && keyword !== "$defs" && keyword !== "definitions") link(parent, schema);
  const peeled = [...waitsFor.values()].filter(({ count }) => count === 0);
  for (const { users } of peeled)
    for (const user of users) {
      const entry = waitsFor.get(user.schema);
      if (entry && --entry.count === 0) peeled.push(entry);
    }
  return refs.find(({ node }) => waitsFor.get(node.schema)?.count)?.node;
}
