# Second of two workflows. It has a write token, so it checks nothing out and runs no project code.
# GitHub starts it only once this file is on the default branch.
name: Tool surface comment

on:
  workflow_run:
    workflows: [Tool surface]
    types: [completed]

permissions:
  actions: read # to download the report
  pull-requests: write # to comment and review

jobs:
  publish:
    if: github.event.workflow_run.conclusion == 'success' || github.event.workflow_run.conclusion == 'failure'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: toolsurface-*
          path: ${{ runner.temp }}/reports
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: OWNER/toolsurface@main
        with:
          mode: publish
          working-directory: ${{ runner.temp }}/reports
