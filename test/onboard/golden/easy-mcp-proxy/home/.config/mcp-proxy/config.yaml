mcp_servers:
  files:
    command: npx
    args: [-y, "@modelcontextprotocol/server-filesystem", ./notes, "${ARCHIVE}"]
    tools:
      read_text_file: { name: read_note, cache_output: { enabled: true, preview_chars: 100 } }
  wiki:
    url: https://wiki.example.com/mcp
    headers: { Authorization: "Bearer ${WIKI_TOKEN}" }
tool_views:
  research:
    exposure_mode: search
    tools: { wiki: { search: {} } }
    hooks: { pre_call: app.hooks.before }
    custom_tools: [{ module: app.tools.blend }, { module: gone.tool }]
output_cache: { enabled: true, min_size: 10000 }
cache_base_url: https://proxy.example.com
