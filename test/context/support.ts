import { textOf } from '../support/clients.ts';

export const call = (client, name: string, args = {}) => client.callTool({ name, arguments: args });

/** The structured content of a call that must succeed. */
export async function value(client, name: string, args = {}) {
  const result = await call(client, name, args);
  if (result.isError) throw new Error(`${name} failed: ${textOf(result)}`);
  return result.structuredContent;
}

/** The text of a call that must fail. */
export async function failure(client, name: string, args = {}) {
  const result = await call(client, name, args);
  if (!result.isError) throw new Error(`${name} did not fail: ${textOf(result)}`);
  return textOf(result);
}

/** A definition for the scripted server's `--tools`. */
export function definition(name: string, description: string, properties = {}, required: string[] = []) {
  return { name, description, inputSchema: { type: 'object', properties, required } };
}
