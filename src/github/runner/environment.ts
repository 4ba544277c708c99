import type { Env } from "../../shared/process/command.js";
import { addSecret } from "../../shared/secrets/known.js";

/** Inputs, the runner's credentials, and the files through which a step steers later steps. */
const RUNNER_ONLY = /^(?:INPUT_|STATE_|ACTIONS_|GITHUB_(?:ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/i;

/** The variables from which package managers take a registry's token. */
const REGISTRY_TOKEN = /^(?:NODE_AUTH_TOKEN|(?:NPM|PNPM|YARN|BUN|COREPACK|UV|PIP)_.*)$/i;

export interface ChildEnvironment {
  env: Env;
  /** What only installs get: the workflow's token, where the workflow gives it to them for GitHub Packages. */
  installEnv: Env;
  /** The workflow's own variables that were left out because they hold a token. */
  withheld: string[];
}

/** The form in which git sends a token. */
export function basicCredential(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString("base64");
}

/** The environment for installs, builds and servers. */
export function childEnvironment(githubToken: string, judgeKey?: string): ChildEnvironment {
  const { ACTIONS_RUNTIME_TOKEN, ACTIONS_ID_TOKEN_REQUEST_TOKEN } = process.env;
  const tokens = [githubToken, judgeKey, ACTIONS_RUNTIME_TOKEN, ACTIONS_ID_TOKEN_REQUEST_TOKEN].flatMap((token) =>
    token ? [token, basicCredential(token)] : [],
  );
  for (const token of tokens) addSecret(token);
  // A dummy token as short as "x" occurs inside many unrelated values, so a short token must match the whole value.
  const holdsToken = (value = ""): boolean =>
    tokens.some((token) => (token.length < 8 ? value === token : value.includes(token)));

  const variables = Object.entries(process.env).filter(([name]) => !RUNNER_ONLY.test(name));
  const env = Object.fromEntries(variables.filter(([, value]) => !holdsToken(value)));
  const withheld = variables.map(([name]) => name).filter((name) => !(name in env));
  const installEnv = Object.fromEntries(
    variables.filter(
      ([name, value]) => !(name in env) && REGISTRY_TOKEN.test(name) && githubToken && value?.includes(githubToken),
    ),
  );
  // Yarn refuses to run any script while .npmrc names a variable that is not set.
  for (const name of Object.keys(installEnv)) env[name] = "";
  // Git runs with our own environment, and may start a hook or filter that an install has set up.
  for (const name of [...withheld, "INPUT_GITHUB-TOKEN", "INPUT_JUDGE-KEY"]) delete process.env[name];
  return { env, installEnv, withheld };
}
