# Keeps one pull request open with the fixes that the default branch needs.
# Turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.
name: Tool surface fixes

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: write # to push the fix branch
  pull-requests: write # to open, update and close its pull request

concurrency: toolsurface-fix

jobs:
  fix:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/toolsurface@main
        with:
          command: node dist/index.js
          fix: true
          # A fix that makes these checks fail is not proposed.
          verify: npm test
          fail-on: never
