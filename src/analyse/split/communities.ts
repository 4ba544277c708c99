// Groups tools that are used together, by the Louvain method: raise modularity by moving one node at a time,
// then repeat with each group as a node. Jobs stay hyperedges, so a job of n tools costs n, not n², in memory.

/** Tools by number. `weight` is how many jobs used exactly these. */
export interface Usage {
  tools: number[];
  weight: number;
}

interface Edge {
  /** What each pair of its tools weighs. */
  pairWeight: number;
  /** How many of its tools each group holds. */
  counts: Map<number, number>;
}

interface Node {
  tools: number[];
  degree: number;
  /** How many of its tools each edge holds. */
  edges: Map<Edge, number>;
}

const MOST_PASSES = 20;

export function addTo<K>(counts: Map<K, number>, key: K, amount: number): void {
  const sum = (counts.get(key) ?? 0) + amount;
  if (sum === 0) counts.delete(key);
  else counts.set(key, sum);
}

/** The group of each tool. No group holds a tool and one of its `rivals`. */
export function findCommunities(usages: readonly Usage[], rivals: readonly number[][]): number[] {
  let nodes: Node[] = rivals.map((_, tool) => ({ tools: [tool], degree: 0, edges: new Map() }));
  for (const { tools, weight } of usages.filter((usage) => usage.tools.length > 1)) {
    const edge: Edge = { pairWeight: weight / (tools.length - 1), counts: new Map(tools.map((tool) => [tool, 1])) };
    for (const node of tools.map((tool) => nodes[tool] as Node)) {
      node.edges.set(edge, 1);
      node.degree += weight;
    }
  }
  const groupOf = rivals.map((_, tool) => tool);
  const degrees = new Map(nodes.map(({ degree }, tool) => [tool, degree]));
  const total = nodes.reduce((sum, { degree }) => sum + degree, 0);

  const place = (node: Node, group: number, sign: 1 | -1): void => {
    addTo(degrees, group, sign * node.degree);
    for (const [edge, count] of node.edges) addTo(edge.counts, group, sign * count);
    for (const tool of node.tools) groupOf[tool] = group;
  };
  const move = (node: Node): boolean => {
    const from = groupOf[node.tools[0] as number] as number;
    place(node, from, -1);
    const ties = new Map<number, number>();
    for (const [{ pairWeight, counts }, count] of node.edges)
      for (const [group, others] of counts) addTo(ties, group, pairWeight * count * others);
    const barred = new Set(node.tools.flatMap((tool) => rivals[tool] ?? []).map((rival) => groupOf[rival]));
    const gain = (group: number): number => (ties.get(group) ?? 0) - (node.degree * (degrees.get(group) ?? 0)) / total;
    let to = from;
    for (const group of ties.keys()) if (!barred.has(group) && gain(group) > gain(to) + 1e-9) to = group;
    place(node, to, 1);
    return to !== from;
  };

  for (;;) {
    for (let pass = 0; pass < MOST_PASSES && nodes.filter(move).length > 0; ) pass++;
    const groups = mergeNodes(nodes, groupOf);
    if (groups.length === nodes.length) return groupOf;
    nodes = groups;
  }
}

function mergeNodes(nodes: Node[], groupOf: number[]): Node[] {
  const groups = new Map<number | undefined, Node>();
  for (const { tools, degree, edges } of nodes) {
    const key = groupOf[tools[0] as number];
    const group: Node = groups.get(key) ?? { tools: [], degree: 0, edges: new Map() };
    groups.set(key, group);
    group.tools.push(...tools);
    group.degree += degree;
    for (const [edge, count] of edges) addTo(group.edges, edge, count);
  }
  return [...groups.values()];
}
