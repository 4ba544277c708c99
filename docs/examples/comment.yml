# Comments on each pull request that changes the server's tools.
name: Tool surface

on:
  pull_request:
    # The last two run the check again when someone adds or removes the label toolsurface-accept.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  # Caches the default branch's list, so that most pull requests need not build their base.
  push:
    branches: [main]

permissions:
  contents: read # to fetch the base commit
  pull-requests: write # to comment and review

jobs:
  toolsurface:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/toolsurface@main
        with:
          command: node dist/index.js
