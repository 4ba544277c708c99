import { ToolsurfaceError } from "../shared/errors.js";
import { addOpaqueParts, addSecret, addSecretsIn } from "../shared/secrets/known.js";

/** Which language model to ask. Give either `url` and `model`, or `command`. */
export interface JudgeSettings {
  /** The base URL of an OpenAI-compatible API, such as `http://localhost:11434/v1`. */
  url?: string;
  /** With `command`, this is only the name that the report shows. */
  model?: string;
  /** A shell line that reads the prompt on stdin and prints the answer. */
  command?: string;
  /** Default: the variable `TOOLSURFACE_JUDGE_KEY`. */
  key?: string;
  /** Seconds to wait for each answer. Default: 180. */
  timeout?: number;
}

/**
 * Checks the settings before any server is started, and keeps their secrets out of all output.
 * Returns undefined if they name no judge. `nameOf` gives a setting's name as the user wrote it.
 */
export function readJudgeSettings(
  given: JudgeSettings,
  nameOf = (setting: string): string => `\`judge.${setting}\``,
): JudgeSettings | undefined {
  const [url, model, command, key] = [given.url, given.model, given.command, given.key].map(
    (text) => text?.trim() || undefined,
  );
  if (key) addSecret(key);
  if (!url && !model && !command) return undefined;
  addSecretsIn(`${url ?? ""} ${command ?? ""}`);
  addOpaqueParts(url ?? "");

  if (url && command) throw new ToolsurfaceError(`Give ${nameOf("url")} or ${nameOf("command")}, not both.`);
  if (!url && !command)
    throw new ToolsurfaceError(`${nameOf("model")} needs ${nameOf("url")}, the address of the API that serves it.`);
  if (url && !model)
    throw new ToolsurfaceError(`${nameOf("url")} needs ${nameOf("model")}, the name of the model to use.`);
  if (url && !(/^https?:\/\//i.test(url) && URL.canParse(url)))
    throw new ToolsurfaceError(`${nameOf("url")} takes an HTTP address, such as \`http://localhost:11434/v1\`.`);
  return { url, model, command, key, timeout: given.timeout };
}
