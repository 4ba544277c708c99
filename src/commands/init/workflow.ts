import { existsSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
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

/** The name of the Actions secret for a variable. GitHub does not allow secrets whose names start with `GITHUB_`. */
export const secretFor = (variable: string): string => variable.replace(/^(?=GITHUB_)/i, "MCP_");

/** YAML 1.1 also quotes words such as `on` and `no`, which some readers take for booleans. */
function toYaml(value: unknown): string {
  return stringify(value, { version: "1.1", lineWidth: 0 }).trimEnd();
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
  const secrets = variables.map((name) => [name, `\${{ secrets.${secretFor(name)} }}`]);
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
      with: folder ? { "working-directory": folder, name: folder } : undefined,
      env: secrets.length > 0 ? Object.fromEntries(secrets) : undefined,
    },
  ];
  return `# Comments on each pull request that changes the tools of the servers in toolsurface.json.
name: ${toYaml(folder ? `Tool surface of ${folder}` : "Tool surface")}

on:
  pull_request:
    # The last two run the check again when someone adds or removes the label toolsurface-accept.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  # Caches the default branch's list, so that most pull requests need not build their base.
  push:
    branches: ${stringify([await defaultBranch(root)], { version: "1.1", collectionStyle: "flow", flowCollectionPadding: false }).trimEnd()}

permissions:
  contents: read # to fetch the base commit
  pull-requests: write # to comment and review

jobs:
  toolsurface:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
${toYaml(steps).replace(/^/gm, "      ")}
`;
}
