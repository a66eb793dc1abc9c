import { isObject, type JsonObject } from './json.ts';

export const TASKS = 'io.modelcontextprotocol/tasks';
export const APPS = 'io.modelcontextprotocol/ui';
export const APPS_SETTINGS = { mimeTypes: ['text/html;profile=mcp-app'] };

export function hasExtension({ extensions }: JsonObject, name: string): boolean {
  return isObject(extensions) && extensions[name] !== undefined;
}

export function withExtension(capabilities: JsonObject, name: string, settings: JsonObject | undefined): JsonObject {
  const { extensions } = capabilities;
  return { ...capabilities, extensions: { ...(isObject(extensions) && extensions), [name]: settings } };
}
