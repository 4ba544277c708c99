import { existsSync } from "node:fs";
import { join } from "node:path";
import { git } from "../../shared/process/git.js";
import type { WorkflowStep } from "./toolchains.js";

export interface WorkflowPlan {
  root: string;
  /** The config's folder, from the root. "" for the root itself. */
  folder: string;
  action: string;
  toolchains: WorkflowStep[];
  /** The variables that need a real value. */
  variables: string[];
}

/** GitHub keeps the prefix for itself. */
export const secretFor = (variable: string): string => variable.replace(/^(?=GITHUB_)/i, "MCP_");

function scalar(value: string | boolean): string {
  const isPlain =
    /^([A-Za-z]|\.\/?[a-z]|\$\{\{)[\w ./@&${}-]*$/.test(String(value)) &&
    !/^(true|false|null|yes|no|on|off)$| $/i.test(String(value));
  return isPlain || typeof value === "boolean" ? String(value) : JSON.stringify(value);
}

function stepLines(step: WorkflowStep): string[] {
  const lines = Object.entries(step).flatMap(([key, value]: [string, string | Record<string, string | boolean>]) => {
    if (typeof value === "string") return `${key}: ${scalar(value)}`;
    const fields = Object.entries(value).map(([name, inner]) => `  ${name}: ${scalar(inner)}`);
    return fields.length > 0 ? [`${key}:`, ...fields] : [];
  });
  return lines.map((line, at) => `      ${at === 0 ? "-" : " "} ${line}`);
}

async function defaultBranch(root: string): Promise<string> {
  const ask = (...args: string[]): Promise<string> => git(root, args).catch(() => "");
  const remote = await ask("symbolic-ref", "--short", "refs/remotes/origin/HEAD");
  const usual = await ask(
    "for-each-ref",
    "--count=1",
    "--format=%(refname:short)",
    "refs/heads/main",
    "refs/heads/master",
  );
  return remote.replace(/^origin\//, "") || usual || (await ask("branch", "--show-current")) || "main";
}

export async function renderWorkflow({ root, folder, action, toolchains, variables }: WorkflowPlan): Promise<string> {
  const hasSubmodules = existsSync(join(root, ".gitmodules"));
  const steps: WorkflowStep[] = [
    {
      uses: "actions/checkout@v6",
      with: { "persist-credentials": false, ...(hasSubmodules && { submodules: "recursive" }) },
    },
    // Two servers may ask for the same action, and the first decides its version.
    ...toolchains.filter(
      (step, at) => toolchains.findIndex(({ uses, run }) => uses === step.uses && run === step.run) === at,
    ),
    {
      uses: action,
      with: folder ? { "working-directory": folder, name: folder } : {},
      env: Object.fromEntries(variables.map((name) => [name, `\${{ secrets.${secretFor(name)} }}`])),
    },
  ];
  return `# Comments on each pull request that changes the tools of the servers in toolsurface.json.
name: ${scalar(folder ? `Tool surface of ${folder}` : "Tool surface")}

on:
  pull_request:
  merge_group:
  # Caches the default branch's list, so that most pull requests need not build their base.
  push:
    branches: [${scalar(await defaultBranch(root))}]

permissions:
  contents: read # to fetch the base commit
  pull-requests: write # to comment and review

jobs:
  toolsurface:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
${steps.flatMap(stepLines).join("\n")}
`;
}
