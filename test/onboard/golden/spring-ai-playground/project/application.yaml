server:
  port: 8282
spring:
  ai:
    mcp.client.streamable-http.connections:
      crm: { url: "${CRM_URL:https://crm.example.com}" }
    playground:
      built-in-mcp-server:
        name: team-tools
        description: Curated tools
        exposure-mode: COMPOSED_ONLY
      mcp-server:
        composedToolsMaxRisk: L4
        composed-tools:
          - { server: DeepWiki, tool: ask_question, alias: ask_repo, description: Asks about a repository. }
          - { server: MCP-Everything, tool: get-sum, hitl: true }
          - { server: crm, tool: find }
          - { server: Elsewhere, tool: lost }
      tool-studio:
        timeout-seconds: 30
---
spring.config.activate.on-profile: test
spring.ai.playground.built-in-mcp-server.name: other
