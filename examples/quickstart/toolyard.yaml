# What `npm start` serves: two of the official reference servers, which the checkout has installed.
gateway:
  name: toolyard-quickstart
mcp_servers:
  everything:
    command: node
    args: [../../node_modules/@modelcontextprotocol/server-everything/dist/index.js]
  docs:
    command: node
    args: [../../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js, ../../docs]
    tools: [list_directory, read_text_file, search_files]
