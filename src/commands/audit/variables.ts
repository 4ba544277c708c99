// Expands the variables that clients allow in a server's entry. Their syntaxes do not clash, so one function handles
// all.
import { homedir } from "node:os";
import { basename, isAbsolute, sep } from "node:path";
import { ToolsurfaceError } from "../../shared/errors.js";
import { own } from "../../shared/json.js";
import type { Env } from "../../shared/process/command.js";
import { addOpaqueParts, addSecret } from "../../shared/secrets/known.js";
import { isSecretName } from "../../shared/secrets/names.js";
import { quote } from "../../shared/text/quote.js";
import type { ClientFile } from "./client-file.js";

export interface Scope {
  file: ClientFile;
  env: Env;
  /** The user's answers to VS Code's inputs, by id. */
  answers: Record<string, string>;
  /** Collects the `${env:NAME}` variables that were not set, and so were left empty. */
  unset: Set<string>;
}

function inputValue(id: string, { file, answers }: Scope): string {
  const definition = file.inputs.find((input) => own(input, "id") === id);
  const value = own(answers, id) ?? own(definition, "default");
  if (typeof value !== "string")
    throw new ToolsurfaceError(
      `It needs the input ${quote(id)}, which VS Code asks you for. Give it with ${quote(`--input ${id}=VALUE`)}.`,
    );
  if (own(definition, "password") === true || isSecretName(id)) addSecret(value);
  return value;
}

function fillVariable(variable: string, scope: Scope): string {
  const { workspace } = scope.file;
  const predefined = {
    workspaceFolder: workspace,
    workspaceFolderBasename: basename(workspace),
    userHome: homedir(),
    pathSeparator: sep,
    "/": sep,
  };
  if (Object.hasOwn(predefined, variable)) return predefined[variable as keyof typeof predefined];
  if (variable.startsWith("input:")) return inputValue(variable.slice("input:".length), scope);

  const [, prefix, name, fallback] = /^(env:)?([A-Za-z_]\w*)(?::-(.*))?$/s.exec(variable) ?? [];
  if (name === undefined)
    throw new ToolsurfaceError(
      `It uses ${quote(`\${${variable}}`)}, which only the client can fill in. Audit a copy of the file that holds the value.`,
    );
  const value = fallback === undefined ? scope.env[name] : scope.env[name] || fallback;
  if (typeof value === "string") return value;
  if (!prefix)
    throw new ToolsurfaceError(
      `It uses the variable ${quote(name)}, which is not set. Set it, or give it with ${quote(`--env ${name}=VALUE`)}.`,
    );
  scope.unset.add(name);
  return "";
}

export function fillVariables(text: string, scope: Scope): string {
  if (!scope.file.hasVariables) return text;
  return text.replace(/\$\{([^{}]+)\}/g, (_, variable: string) => {
    const value = fillVariable(variable, scope);
    // People use a variable either for a secret or for a local path, so any value but a path may need masking.
    if (!isAbsolute(value)) addOpaqueParts(value);
    return value;
  });
}
