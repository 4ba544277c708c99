import { resolveRef } from "../../model/json-schema.js";
import type { Json, JsonObject } from "../../shared/json.js";
import type { SchemaNode } from "./definition.js";

export interface Reference {
  node: SchemaNode;
  ref: string;
  target: Json | undefined;
}

/** Each `$ref` among one schema's nodes, with its target. Targets are not entered, so cycles cost nothing. */
export function references(nodes: SchemaNode[]): Reference[] {
  const holders = nodes.filter(({ schema }) => typeof schema.$ref === "string");
  if (holders.length === 0) return [];
  const named = new Map<string, JsonObject>();
  for (const { schema } of nodes) {
    if (typeof schema.$id === "string") named.set(schema.$id.replace(/#$/, ""), schema);
    for (const anchor of [schema.$anchor, schema.$dynamicAnchor])
      if (typeof anchor === "string") named.set(`#${anchor}`, schema);
  }
  return holders.map((node) => {
    const ref = node.schema.$ref as string;
    return { node, ref, target: named.get(ref) ?? follow(ref, node, named) };
  });
}

function follow(ref: string, node: SchemaNode, named: Map<string, JsonObject>): Json | undefined {
  const [document = "", fragment = ""] = ref.split("#", 2);
  if (fragment && !fragment.startsWith("/")) return named.has(document) ? named.get(`#${fragment}`) : undefined;
  if (document) return named.has(document) ? resolveRef(named.get(document) as JsonObject, `#${fragment}`) : undefined;
  // A pointer starts from the nearest `$id`. Many validators start from the root, so either will do.
  for (let scope: SchemaNode | undefined = node; scope; scope = scope.parent) {
    const target = scope.schema.$id || !scope.parent ? resolveRef(scope.schema, `#${fragment}`) : undefined;
    if (target !== undefined) return target;
  }
  return undefined;
}

/** A `$ref` that leads into a cycle: one that is left after peeling off every schema that depends on no other. */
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
