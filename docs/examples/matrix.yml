# One comment for each configuration of a server. For one comment on several servers, name them in toolsurface.json.
name: Tool surface

on:
  pull_request:
    # The last two run the check again when someone adds or removes the label toolsurface-accept.
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions:
  contents: read # to fetch the base commit
  pull-requests: write # to comment and review

jobs:
  toolsurface:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        toolset: [reader, admin]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/toolsurface@main
        with:
          command: node dist/index.js --toolset ${{ matrix.toolset }}
          fail-on: error, breaking
