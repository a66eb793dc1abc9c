npx:
  command: npx @playwright/mcp@latest --headless
