import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ServerEntry } from "../../model/config/config.js";
import { CONFIG_FILE, loadConfig } from "../../model/config/load.js";
import { DEFAULT_NAME } from "../../model/server.js";
import { givesServer } from "../../servers/find/find-servers.js";
import { messageOf, ToolsurfaceError } from "../../shared/errors.js";
import { mapStrings } from "../../shared/parse-json.js";
import { folderReplacer, relativePath, repositoryRoot } from "../../shared/paths.js";
import { quote, quoteList } from "../../shared/text/quote.js";
import type { SourceOptions } from "../capture/source-options.js";
import { type Configured, configureProjects, type Failed } from "./configure.js";
import { findOwnAddress } from "./own-address.js";
import { type Examples, readExamples } from "./placeholders.js";
import { findProjects, type Project } from "./projects.js";
import { referencesOf, withoutSecrets } from "./secrets.js";
import { toolchainSteps } from "./toolchains.js";
import { Trial } from "./trial.js";
import { renderWorkflow } from "./workflow.js";

export const UNKNOWN_ACTION = "OWNER/toolsurface@main";
const GIVE_A_COMMAND = "To give the server's command yourself, run `toolsurface init -- COMMAND...`.";

export interface InitResult {
  servers: Configured[];
  failed: Failed[];
  /** Relative to the current folder. */
  config: { file: string; isNew: boolean };
  workflow: { file: string; isNew: boolean };
  action: string;
  /** The variables that need a real value. */
  variables: string[];
}

/** Finds the repository's servers, tries them, and writes whichever of the config and the workflow is missing. */
export async function runInit(options: SourceOptions & { action?: string }): Promise<InitResult> {
  const dir = realpathSync(options.cwd ?? ".");
  const root = repositoryRoot(dir);
  // The checkout has a different path on a CI runner, so absolute paths are made relative.
  const { entry: given, values } = withoutSecrets(mapStrings(options.server ?? {}, folderReplacer(dir, ".")));
  const env = { ...process.env, ...values };
  const results = await configureProjects(await projectsFor(given, dir, root), root, dir, env, options.log);
  const [servers, failed] = [
    results.filter((result) => "entry" in result),
    results.filter((result) => "error" in result),
  ];
  if (servers.length === 0) {
    const [main, ...others] = failed as [Failed, ...Failed[]];
    const { message, evidence } = main.error;
    const which = others.length > 0 ? `${quote(main.name)} did not start. ` : "";
    const rest = others.length > 0 ? ` Nor did ${quoteList(others.map(({ name }) => name))} start.` : "";
    throw new ToolsurfaceError(
      `Nothing was written. ${which}${message}${rest}${given.command || given.url ? "" : ` ${GIVE_A_COMMAND}`}`,
      evidence,
    );
  }

  const here = new Trial({ root, dir }, env);
  const toolchains = (
    await Promise.all(servers.map(({ entry }) => toolchainSteps(here.serverOf(entry, env), root)))
  ).flat();
  const variables = [...new Set(servers.flatMap(({ entry }) => referencesOf(entry)))];
  const action = options.action ?? (await findOwnAddress()) ?? UNKNOWN_ACTION;
  const folder = relativePath(root, dir);
  const workflow = await renderWorkflow({ root, folder, action, toolchains, variables });
  const mcpServers = Object.fromEntries(servers.map(({ name, entry }) => [name, entry]));
  const write = (path: string, text: string) => ({ file: relativePath(dir, path), isNew: writeIfAbsent(path, text) });
  return {
    servers,
    failed,
    config: write(join(dir, CONFIG_FILE), `${JSON.stringify({ mcpServers }, null, 2)}\n`),
    workflow: write(workflowPath(root, folder), workflow),
    action,
    variables,
  };
}

async function projectsFor(given: ServerEntry, dir: string, root: string): Promise<Project[]> {
  const fixed = (name: string, entry: ServerEntry, examples: Examples = {}): Project => ({
    name,
    entries: [entry],
    isGuess: false,
    docs: "",
    examples,
  });
  const overrides = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  if (existsSync(join(dir, CONFIG_FILE))) {
    const configured = Object.entries((await loadConfig(dir)).mcpServers ?? {});
    if (configured.length > 0 && Object.keys(overrides).length === 0)
      return configured.map((server) => fixed(...server));
    throw new ToolsurfaceError(
      `${CONFIG_FILE} exists, and init overwrites nothing. Add the server to its \`mcpServers\`, or move the file away. Then run \`toolsurface init\` with no arguments.`,
    );
  }
  if (givesServer({ server: given })) return [fixed(DEFAULT_NAME, given, await readExamples([dir, root]))];
  const found = await findProjects(dir, root);
  if (found.length === 0)
    throw new ToolsurfaceError(
      `Found no server through a package.json, pyproject.toml or go.mod in this folder or below. ${GIVE_A_COMMAND}`,
    );
  return found.map((project) => ({
    ...project,
    entries: project.entries.map((entry) => ({ ...entry, ...overrides })),
  }));
}

/** Returns an existing workflow that already checks this folder, whatever its name, or else the path for a new one. */
function workflowPath(root: string, folder: string): string {
  const workflows = join(root, ".github", "workflows");
  const checksFolder = (name: string): boolean => {
    const text = /\.ya?ml$/.test(name) ? readFileSync(join(workflows, name), "utf8") : "";
    // The folder may stand in `working-directory`, in a matrix, or at the start of the path of a config or script.
    const namesFolder = (word: string): boolean => `${word.replace(/^\.\//, "")}/`.startsWith(`${folder}/`);
    const isForFolder = folder ? text.split(/[\s,"'[\]]+/).some(namesFolder) : !text.includes("working-directory:");
    return /^[\s-]*uses: *\S*\/toolsurface@/m.test(text) && isForFolder;
  };
  const existing = existsSync(workflows) ? readdirSync(workflows).find(checksFolder) : undefined;
  return join(workflows, existing ?? `toolsurface${folder && `-${folder.replace(/\W+/g, "-")}`}.yml`);
}

function writeIfAbsent(path: string, text: string): boolean {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { flag: "wx" });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    if (syscall === "write") rmSync(path, { force: true });
    throw new ToolsurfaceError(`Cannot write ${path}. Check its folder and the free space.`, `  ${messageOf(error)}`);
  }
}
