# What `npm start` serves: the starter set of sandboxed tools, and two of the official reference servers.
gateway:
  name: toolyard-quickstart
providers_dir: providers
mcp_servers:
  everything:
    command: node
    args: [../../node_modules/@modelcontextprotocol/server-everything/dist/index.js]
  docs:
    command: node
    args: [../../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js, ../../docs]
    tools: [list_directory, read_text_file, search_files]
