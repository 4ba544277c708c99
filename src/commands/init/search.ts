// Finds a config entry that starts the server, by reading the error output of each failed start for what is missing.
import type { ServerEntry } from "../../model/config/config.js";
import { ToolsurfaceError } from "../../shared/errors.js";
import type { Env } from "../../shared/process/command.js";
import { isSecretName } from "../../shared/secrets/names.js";
import { withPlaceholder } from "./placeholders.js";
import type { Project } from "./projects.js";
import { reference, referencesOf } from "./secrets.js";
import type { Outcome, Trial } from "./trial.js";

export interface Started {
  entry: ServerEntry;
  tools: number;
}

const VARIABLE = /(?<![\w/.-])[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b/g;
const ASKS_FOR_ONE = /required|missing|not set|unset|must|provide|please|environment|\benv\b|KeyError/i;
const OF_THE_TOOLCHAIN = /^(ERR|NODE|NPM|UV|PIP|XDG|SSL|LC|CGO|PYENV)_|_(NOT_FOUND|PROXY|HOME|BUNDLE)$/;
const LOCAL_ADDRESS =
  /(?:listening|running|started|serving)\b.*?(?:(?:localhost|(127\.0\.0\.1|0\.0\.0\.0)):|\bport:?\s)(\d{4,5})(\/[\w/-]+)?/i;
/** Each variable costs one more start, to see whether the server needs it. */
const MOST_VARIABLES = 24;
const NO_TOOLS =
  "The server starts, but lists no tools, so there would be nothing to check. Give it the setting that switches them on, with `--env NAME=value` or in its command.";

const variablesIn = (text: string): string[] =>
  (text.match(VARIABLE) ?? []).filter((name) => !OF_THE_TOOLCHAIN.test(name));

/** The environment on a runner, which lacks the user's secrets and settings unless the config refers to them. */
function runnerEnv(env: Env, project: Project, entry: ServerEntry): Env {
  const [settings, given] = [new Set(variablesIn(project.docs)), referencesOf(entry)];
  const isOnRunner = (name: string): boolean => given.includes(name) || !(isSecretName(name) || settings.has(name));
  return Object.fromEntries(Object.entries(env).filter(([name]) => isOnRunner(name)));
}

/** The lines of the server's own output. */
function outputOf({ evidence }: ToolsurfaceError): string[] {
  return evidence.split("\n").filter((line) => /^\s*\|/.test(line));
}

/** The variables that the output names. If it asks for a credential without naming one, those that the docs name. */
function variablesAskedFor(output: string[], docs: string): string[] {
  const named = output.flatMap((line) =>
    variablesIn(line).filter((name) => ASKS_FOR_ONE.test(line) || isSecretName(name)),
  );
  const wantsCredential = output.some(
    (line) => ASKS_FOR_ONE.test(line) && /key|token|credential|auth|password/i.test(line),
  );
  return named.length === 0 && wantsCredential ? variablesIn(docs).filter(isSecretName) : named;
}

function withArgs(entry: ServerEntry, words: string[]): ServerEntry {
  return { ...entry, args: [...(entry.args ?? []), ...words] };
}

/** What else the server may need on its command line, going by its docs and by how it refused to start. */
function variantsOf(entry: ServerEntry, docs: string, output: string): ServerEntry[] {
  const text = `${output}\n${docs}`;
  const extras: [string[], boolean][] = [
    [["stdio"], /^[\s|│]*stdio\s|["']stdio["']\s*\]|[\w-] stdio\s*$/m.test(text)],
    [["--stdio"], /--stdio\b/.test(text)],
    [["--transport", "stdio"], /--transport\b/.test(text)],
    [["."], /usage:.*(dir|path|root|folder)/i.test(output)],
  ];
  const [, ip, port, path] = LOCAL_ADDRESS.exec(output) ?? [];
  const paths = port ? [...new Set([path ?? "/mcp", "/mcp", "/sse"])] : [];
  return [
    ...extras.flatMap(([words, fits]) => (fits ? withArgs(entry, words) : [])),
    ...paths.map((ending) => ({ ...entry, url: `http://${ip ? "127.0.0.1" : "localhost"}:${port}${ending}` })),
  ];
}

/** Tries an entry, and again with each variable that it asks for: as a placeholder, else with the user's value. */
async function startWithVariables(
  project: Project,
  entry: ServerEntry,
  trial: Trial,
): Promise<Started | Extract<Outcome, { error: unknown }>> {
  const start = async (env: Record<string, string>) => {
    const tried = Object.keys(env).length > 0 ? { ...entry, env: { ...entry.env, ...env } } : entry;
    const outcome = await trial.start(tried, runnerEnv(trial.env, project, tried), project.isGuess);
    const isEmpty = "tools" in outcome && outcome.tools === 0;
    return { entry: tried, ...(isEmpty ? { error: new ToolsurfaceError(NO_TOOLS), isBuildFault: false } : outcome) };
  };
  const valuesOf = (names: string[], spell: (name: string) => string): Record<string, string> =>
    Object.fromEntries(names.map((name) => [name, spell(name)]));

  const placeholder = (name: string): string => withPlaceholder(name, project.examples);

  let [last, asked] = [await start({}), [] as string[]];
  const isUntried = (name: string): boolean => !asked.includes(name) && entry.env?.[name] === undefined;
  while ("error" in last && !last.isBuildFault && asked.length < MOST_VARIABLES) {
    const named = [...new Set(variablesAskedFor(outputOf(last.error), project.docs))].filter(isUntried);
    // A server that does not say what it lacks gets all that its example file lists.
    const fresh = named.length > 0 ? named : Object.keys(project.examples).filter(isUntried);
    if (fresh.length === 0) break;
    asked = [...asked, ...fresh].slice(0, MOST_VARIABLES);
    last = await start(valuesOf(asked, placeholder));
  }
  if ("error" in last) {
    if (!asked.some((name) => trial.env[name])) return last;
    return start(
      valuesOf(
        asked.filter((name) => trial.env[name]),
        (name) => reference(name),
      ),
    );
  }
  // A usage text or an example file names optional variables too, so drop each one that makes no difference.
  for (const name of asked.length > 1 ? asked : []) {
    const fewer = asked.filter((other) => other !== name);
    const without = await start(valuesOf(fewer, placeholder));
    if ("tools" in without && "tools" in last && without.tools === last.tools) [last, asked] = [without, fewer];
  }
  return last;
}

/** The first entry that lists tools, or else the failure of the likeliest. */
export async function searchEntry(project: Project, trial: Trial): Promise<Started | ToolsurfaceError> {
  let failure: ToolsurfaceError | undefined;
  // If the docs mention `--transport stdio`, try that first. Without it the server may open a port and wait until we
  // time out.
  const isTold = project.docs.split("\n").some((line) => /--transport\W+stdio/.test(line) && !line.includes("mcp add"));
  const told = isTold ? project.entries.slice(0, 1).map((entry) => withArgs(entry, ["--transport", "stdio"])) : [];
  for (const entry of told) {
    const found = await startWithVariables(project, entry, trial);
    if ("tools" in found) return found;
  }
  for (const entry of project.entries) {
    const plain = await startWithVariables(project, entry, trial);
    if ("tools" in plain) return plain;
    failure ??= plain.error;
    if (plain.isBuildFault || !project.isGuess) continue;
    for (const variant of variantsOf(entry, project.docs, outputOf(plain.error).join("\n"))) {
      const varied = await startWithVariables(project, variant, trial);
      if ("tools" in varied) return varied;
    }
  }
  return failure as ToolsurfaceError;
}
