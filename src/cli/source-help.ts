export const SOURCE_HELP = `Source
  -- COMMAND...        start a stdio server, in any language
  URL                  connect by Streamable HTTP or SSE; with -- COMMAND... too, start the server first
  FILE                 read a snapshot, a tools/list result, a JSON-RPC reply or an array of tools; - is stdin
  (nothing)            start the servers in toolsurface.json, or else the only bin of package.json

  --setup CMD          a shell command that installs and builds the server
  --env NAME=VALUE     set an environment variable for the server (repeatable)
  --header "N: V"      send an HTTP header (repeatable)
  --timeout SECONDS    how long the server may take to start and list its tools (default 60)
  --config FILE        use this config instead of ./toolsurface.json
  --server NAME        use only this server from the config`;
