import type { Config, ServerConfig, ToolConfig } from './schema.ts';

/** How much of one tool's result goes to a model at once. */
export interface Bounds {
  inlineChars: number;
  lineChars: number;
  ttlSeconds: number;
}

const CHARS_PER_TOKEN = 4;
const DEFAULTS = { enabled: true, max_inline_tokens: 8000, max_line_chars: 1200, ttl_seconds: 3600 };

/** The nearest of tool, server and root wins, key by key. Returns nothing where bounding is off. */
export function boundsOf(root: Config, server: ServerConfig | undefined, tool: ToolConfig): Bounds | undefined {
  const levels = [root.output_cache, server?.cache_outputs, tool.cache_output];
  const overrides = levels.map((level) => (typeof level === 'boolean' ? { enabled: level } : level));
  const settings: typeof DEFAULTS = Object.assign({}, DEFAULTS, ...overrides);
  if (!settings.enabled) return undefined;
  return {
    inlineChars: settings.max_inline_tokens * CHARS_PER_TOKEN,
    lineChars: settings.max_line_chars,
    ttlSeconds: settings.ttl_seconds,
  };
}
