import type { Config } from "../../model/config/config.js";
import type { Collision, Counts } from "../../model/report.js";
import { readTools } from "../../model/tool.js";
import { append } from "../../shared/pairing.js";
import { compareCollisions } from "../collisions/index.js";
import { measureTools, sumSizes } from "../counts/counts.js";
import { addTo, type Usage } from "./communities.js";
import { partition, SHARED } from "./partition.js";

export interface Part {
  tools: string[];
  counts: Counts;
}

export interface ProposedServer extends Part {
  /** The name of its first job, or `shared` for the tools that the jobs of several servers need. */
  name: string;
  /** The jobs that rely mainly on this server. For `shared`, all the jobs that need it. */
  jobs: string[];
  /** The pairs that are still together. */
  collisions: Collision[];
}

/** A piece of work, and the tools that it used. */
export interface Job {
  name: string;
  tools: string[];
}

export interface Split {
  version: 1;
  /** Of the server as it is. */
  counts: Counts;
  servers: ProposedServer[];
  unused: Part;
  /** Pairs that collide today, and that no proposed server holds both of. */
  separatedCollisions: Collision[];
  /** Jobs that need more than one server, not counting `shared`. */
  spanningJobs: { job: string; servers: string[] }[];
  /** Names in the jobs that the server does not list. */
  unknownTools: string[];
}

/** Divides a tool list into servers by which tools the jobs use together. Each tool is in one part. */
export function proposeSplit(list: readonly unknown[], jobs: readonly Job[], accepted?: Config["ignorePairs"]): Split {
  const tools = readTools(list);
  const names = [...new Set(tools.map(({ name }) => name))];
  const numbers = new Map(names.map((name, at) => [name, at]));
  const numbered = jobs
    .map(({ name, tools: used }) => ({ name, used: [...new Set(used)].flatMap((tool) => numbers.get(tool) ?? []) }))
    .filter(({ used }) => used.length > 0);
  const { collisions } = compareCollisions(tools, null, accepted);
  const pairs = collisions.map(({ a, b }) => [numbers.get(a), numbers.get(b)] as [number, number]);
  const groups = partition(names.length, distinctUsages(numbered.map(({ used }) => used)), pairs);

  const inUse = new Set(numbered.flatMap(({ used }) => used));
  const groupOf = new Map(names.map((name, at) => [name, inUse.has(at) ? groups[at] : undefined]));
  const sizes = measureTools(tools);
  const sizesByGroup = new Map<number | undefined, typeof sizes>();
  for (const size of sizes) append(sizesByGroup, groupOf.get(size.name), size);
  const partOf = (group?: number): Part => {
    const own = sizesByGroup.get(group) ?? [];
    return { tools: own.map(({ name }) => name), counts: sumSizes(own) };
  };

  const needs = numbered.map(({ name, used }) => ({
    name,
    groups: mostNeededFirst(used.map((at) => groups[at] as number)),
  }));
  const servers = new Map<number, ProposedServer>();
  const taken = new Set(sizesByGroup.has(SHARED) ? ["shared"] : []);
  const serverFor = (group: number, job: string): ProposedServer => {
    const name = (): string => (group === SHARED ? "shared" : freshName(job, taken));
    const server = servers.get(group) ?? { name: name(), jobs: [], ...partOf(group), collisions: [] };
    servers.set(group, server);
    return server;
  };
  for (const {
    name,
    groups: [home],
  } of needs)
    if (home !== SHARED) serverFor(home as number, name).jobs.push(name);
  for (const { name, groups: needed } of needs)
    for (const group of needed) if (group !== SHARED) serverFor(group, name);
  for (const { name, groups: needed } of needs) if (needed.includes(SHARED)) serverFor(SHARED, name).jobs.push(name);

  const separatedCollisions: Collision[] = [];
  for (const pair of collisions) {
    const group = groupOf.get(pair.a);
    const server = group !== undefined && group === groupOf.get(pair.b) ? servers.get(group) : undefined;
    (server?.collisions ?? separatedCollisions).push(pair);
  }
  const spanningJobs = needs
    .map(({ name, groups: needed }) => ({
      job: name,
      servers: needed.filter((group) => group !== SHARED).map((group) => serverFor(group, name).name),
    }))
    .filter((need) => need.servers.length > 1);
  const unknownTools = [...new Set(jobs.flatMap((job) => job.tools))].filter((name) => !numbers.has(name));
  return {
    version: 1,
    counts: sumSizes(sizes),
    servers: [...servers.values()],
    unused: partOf(),
    separatedCollisions,
    spanningJobs,
    unknownTools,
  };
}

/** In a fixed order, so that the order of the jobs does not change the result. */
function distinctUsages(jobs: number[][]): Usage[] {
  const weights = new Map<string, number>();
  for (const used of jobs) addTo(weights, used.toSorted((a, b) => a - b).join(), 1);
  return [...weights]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, weight]) => ({ tools: key.split(",").map(Number), weight }));
}

/** The distinct groups of a job's tools, with `SHARED` last. */
function mostNeededFirst(groups: number[]): number[] {
  const counts = new Map<number, number>();
  for (const group of groups) addTo(counts, group, group === SHARED ? -1 : 1);
  return [...counts].sort(([a, inA], [b, inB]) => inB - inA || a - b).map(([group]) => group);
}

function freshName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted} ${count}`;
  taken.add(name);
  return name;
}
