# First of two workflows. It runs the pull request's code, so it has no write token. forks-publish.yml posts its report.
name: Tool surface

on:
  pull_request:
    # The last two run the check again when someone adds or removes the label toolsurface-accept.
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions:
  contents: read # to fetch the base commit
  pull-requests: read # to see which changes the label has accepted

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: toolsurface
        uses: OWNER/toolsurface@main
        with:
          mode: check
          command: node dist/index.js
        env:
          # Forks and Dependabot get no secrets. No tool is called, so any value that lets the server start will do.
          API_TOKEN: placeholder
      - if: ${{ !cancelled() && steps.toolsurface.outputs.report-json }}
        uses: actions/upload-artifact@v7
        with:
          name: toolsurface-${{ strategy.job-index }}
          path: ${{ steps.toolsurface.outputs.report-json }}
          retention-days: 1
          overwrite: true
