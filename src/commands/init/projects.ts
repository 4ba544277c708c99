import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { ServerEntry } from "../../model/config/config.js";
import { readTextFile } from "../../shared/text/json-file.js";
import { readSources } from "../../source/files.js";
import { CODE_FILE } from "../../source/languages.js";
import { readLaunches } from "./launches.js";
import { type Examples, readExamples } from "./placeholders.js";

/** One server to configure, and the ways to start it that are worth a try. */
export interface Project {
  name: string;
  entries: ServerEntry[];
  /** The entries are guesses, to which arguments and variables may be added. */
  isGuess: boolean;
  /** What its own docs say of arguments and variables. */
  docs: string;
  examples: Examples;
}

const MOST_ENTRIES = 4;
const MANIFEST = /^(package\.json|pyproject\.toml|requirements\.txt|go\.mod)$/;
const NOT_OUR_SERVER = /(^|\/)(examples?|samples?|demos?|templates?)(\/|$)|client[^/]*$/i;

async function projectIn(dir: string, root: string, folder: string, needsSdk: boolean): Promise<Project[]> {
  const launches = (await readLaunches(join(dir, folder), root)).filter(({ usesSdk }) => usesSdk === needsSdk);
  const distinct = new Map(launches.flatMap(({ entries }) => entries).map((entry) => [JSON.stringify(entry), entry]));
  const entries = [...distinct.values()]
    .slice(0, MOST_ENTRIES)
    .map((entry) => (folder === "." ? entry : { ...entry, cwd: folder }));
  const files = ["README.md", "readme.md", "server.json", ".env.example"].map((name) => join(dir, folder, name));
  const docs = (await Promise.all(files.filter(existsSync).map(readTextFile))).join("\n");
  if (entries.length === 0) return [];
  return [{ name: folder, entries, isGuess: true, docs, examples: await readExamples([join(dir, folder), root]) }];
}

/** The main server is the one that the repository's README names most often, or else the one with the most source. */
async function mainFirst(projects: Project[], dir: string): Promise<Project[]> {
  const file = join(dir, "README.md");
  const words = existsSync(file) ? (await readTextFile(file)).split(/[^\w-]+/) : [];
  const ranked = projects.map((project) => ({
    project,
    mentions: words.filter((word) => word === basename(project.name)).length,
    size: readSources(join(dir, project.name), CODE_FILE).reduce((total, { text }) => total + text.length, 0),
  }));
  return ranked.sort((a, b) => b.mentions - a.mentions || b.size - a.size).map(({ project }) => project);
}

/** The project in `dir` if it uses an MCP library, else those below it that do, else any program in `dir`. The main one is first. */
export async function findProjects(dir: string, root: string): Promise<Project[]> {
  let projects = await projectIn(dir, root, ".", true);
  if (projects.length === 0) {
    const folders = new Set(readSources(dir, MANIFEST).map(({ file }) => dirname(file)));
    const below = [...folders].filter((folder) => folder !== "." && !NOT_OUR_SERVER.test(folder));
    const found = await Promise.all(below.map((folder) => projectIn(dir, root, folder, true)));
    projects = await mainFirst(found.flat(), dir);
  }
  if (projects.length === 0) projects = await projectIn(dir, root, ".", false);
  const shortName = (folder: string): string => folder.split("/").at(-1) as string;
  const namesDiffer = new Set(projects.map(({ name }) => shortName(name))).size === projects.length;
  return projects.map((project) => ({
    ...project,
    name: project.name === "." ? "default" : namesDiffer ? shortName(project.name) : project.name.replaceAll("/", "-"),
  }));
}
