name: toolsurface
description: Shows what a pull request does to an MCP server's tool list, and fixes what a machine can fix.
branding:
  icon: list
  color: blue

inputs:
  command:
    description: The shell command that starts the server. By default, the servers in toolsurface.json are started, or else the `bin` of package.json.
  url:
    description: The address of a Streamable HTTP or SSE server. With `command`, the Action starts the server and waits for this address to answer.
  headers:
    description: "HTTP headers for `url`, one `Name: value` on each line."
  setup:
    description: The shell command that installs and builds the server. By default, dependencies are installed from the lockfile and the `build` script is run.
  as-built:
    description: Whether to start the checked-out server as an earlier step built it, without installing or building it. The commit that it is compared with is still built.
    default: "false"
  timeout:
    description: The seconds that the server may take to start and list its tools. The default is 60. If set, it also limits each answer of the judge.
  working-directory:
    description: The server's folder. With `mode` publish, the folder that holds the downloaded reports.
    default: .
  config:
    description: The config file, relative to `working-directory`. The default is toolsurface.json, if there is one.
  base:
    description: A git ref or a saved tool list to compare with. The default is the commit that the change is based on.
  fail-on:
    description: What fails the step, separated by commas. The values are `error` and `warning` (new findings), `breaking` (changes that break callers), `tightened` (also any stricter schema), `change` (any change) and `never`.
    default: error
  accept-label:
    description: The label that marks a pull request's changes as intended, so that they do not fail the step. It never accepts an error or a warning.
    default: toolsurface-accept
  comment:
    description: Whether to comment on and review the pull request. `true` comments when something changed or a finding is new, `always` comments on every pull request, and `false` never does.
    default: "true"
  name:
    description: A name for this step's comment and fix branch. The default is the values of the job's matrix.
    default: ${{ toJSON(matrix) }}
  fix:
    description: "Opens a pull request with fixes. `true` applies the default codemods. To choose them, list any of: close-schemas, sort-tools, spotlight, cache-hints."
  verify:
    description: With `fix`, a shell command that runs the project's own checks. A fix that makes it fail is not proposed. The default is `verify` in toolsurface.json.
  mode:
    description: "`auto` checks and posts. `check` only writes the report file, and `publish` posts that file from a workflow_run workflow."
    default: auto
  judge-url:
    description: The base URL of an OpenAI-compatible API. Its model, the judge, is sent the tool definitions and looks for tools that are hard to tell apart. Off by default.
  judge-model:
    description: The model to ask at `judge-url`. With `judge-command`, this is only the name that the report shows.
  judge-key:
    description: The judge's API key. A `judge-command` gets it as TOOLSURFACE_JUDGE_KEY, and no other process does.
  judge-command:
    description: Instead of `judge-url`, a shell command that reads the judge's prompt on stdin and prints the answer. It cannot be used with `mode` publish.
  github-token:
    description: The token that fetches the base commit, comments and opens fix pull requests. The server never gets it.
    default: ${{ github.token }}

outputs:
  verdict:
    description: "`passed`, `failed` (`fail-on` matched) or `not-checked`."
  cache:
    description: What the change does to clients' prompt caches. One of `kept`, `invalidated` or `unknown`.
  tools:
    description: The number of tools. Like the other counts, it is summed over all servers.
  fields:
    description: The number of top-level parameters.
  required:
    description: The number of required top-level parameters.
  tokens:
    description: About how many tokens the tool definitions take.
  collisions:
    description: The number of new collisions, which are pairs of tools that a model cannot tell apart.
  changes:
    description: The number of changes.
  breaking:
    description: The number of changes that break existing callers.
  report-json:
    description: The path of the JSON report, which is the input of `mode` publish.
  report-markdown:
    description: The path of the Markdown report.
  report-sarif:
    description: The path of the SARIF report.
  fix-pull-request:
    description: The address of the open fix pull request, if there is one.

runs:
  using: node24
  main: dist/action.js
