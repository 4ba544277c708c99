name: toolsurface
description: Shows what a pull request does to an MCP server's tool list, and fixes what a machine can fix.
branding:
  icon: list
  color: blue

inputs:
  command:
    description: The shell line that starts the server. Default is the servers in toolsurface.json, else the `bin` of package.json.
  url:
    description: The address of a Streamable HTTP or SSE server. With `command`, the server is started and waited for.
  headers:
    description: "HTTP headers for `url`, one `Name: value` on each line."
  setup:
    description: The shell line that installs and builds the server. Default is the lockfile's install, then the `build` script.
  as-built:
    description: Whether to start the head as an earlier step built it, without installing or building it. The base is still built.
    default: "false"
  timeout:
    description: Seconds that the server may take to start and list its tools.
  working-directory:
    description: The server's folder. With `mode` publish, the folder that holds the downloaded reports.
    default: .
  config:
    description: The config file, from `working-directory`. Default is toolsurface.json, if there is one.
  base:
    description: A git ref or a saved tool list to compare with. Default is the commit that the change is based on.
  fail-on:
    description: What fails the step, separated by commas. One or more of error, warning, breaking, tightened and change, or never.
    default: error
  accept-label:
    description: The label that marks a pull request's changes as intended, so that they do not fail the step. It never accepts an error.
    default: toolsurface-accept
  comment:
    description: Whether to comment on and review the pull request. `true` comments when something changed or a finding is new, and `always` on every pull request.
    default: "true"
  name:
    description: A name for this step's comment and fix branch. Default is the values of the job's matrix.
    default: ${{ toJSON(matrix) }}
  fix:
    description: "Opens a pull request with fixes. `true` makes the default fixes, or name codemods: close-schemas, sort-tools, spotlight, cache-hints."
  verify:
    description: With `fix`, a shell line that runs the project's own checks. A fix that makes it fail is not proposed. Default is `verify` in toolsurface.json.
  mode:
    description: "`auto` checks and posts. `check` only writes the report file, and `publish` posts that file from a workflow_run workflow."
    default: auto
  judge-url:
    description: An OpenAI-compatible API whose model also looks for collisions. It is sent the tool definitions. Off by default.
  judge-model:
    description: The model to ask at `judge-url`. With `judge-command`, only the name that the report shows.
  judge-key:
    description: The judge's API key. A `judge-command` gets it as TOOLSURFACE_JUDGE_KEY, and no other process does.
  judge-command:
    description: Instead of `judge-url`, a shell line that reads the prompt on stdin and prints the answer. Not with `mode` publish.
  github-token:
    description: The token that comments and opens fix pull requests. The server never gets it.
    default: ${{ github.token }}

outputs:
  verdict:
    description: "`passed`, `failed` (`fail-on` matched) or `not-checked`."
  cache:
    description: What the change does to prompt caches. `kept`, `invalidated` or `unknown`.
  tools:
    description: The number of tools. Like the other counts, it is summed over all servers.
  fields:
    description: The number of top-level parameters.
  required:
    description: The number of required top-level parameters.
  tokens:
    description: About how many tokens the tool definitions take.
  collisions:
    description: The number of new collisions.
  changes:
    description: The number of changes.
  breaking:
    description: The number of changes that break existing callers.
  report-json:
    description: The path of the JSON report, which `mode` publish takes.
  report-markdown:
    description: The path of the Markdown report.
  report-sarif:
    description: The path of the SARIF report.
  fix-pull-request:
    description: The address of the open fix pull request, if there is one.

runs:
  using: node24
  main: dist/action.js
