import { VERSION } from '../config/package.ts';
import { DEFAULT_VIEW } from '../config/selection.ts';
import type { Gateway } from '../gateway.ts';
import { createKey } from '../identity/keys.ts';
import { OWNER } from '../identity/principal.ts';
import { listKeys } from '../store/keys.ts';
import { print } from './output.ts';

/** Says where the gateway is and how to connect. The first start of a workspace also makes its first key. */
export async function welcome(gateway: Gateway, local: URL, needsKey: boolean): Promise<void> {
  const { workspace, shared } = gateway;
  const base = shared.settings.publicUrl ?? local;
  const { names } = workspace.views;
  const urlOf = (view: string): string => new URL(view === DEFAULT_VIEW ? 'mcp' : `view/${view}/mcp`, base).href;
  const view = names.includes(DEFAULT_VIEW) ? DEFAULT_VIEW : (names[0] ?? DEFAULT_VIEW);
  const { key, remark } = needsKey ? await keyToShow(gateway, view) : { key: undefined, remark: OPEN };
  const entry = { type: 'http', url: urlOf(view), headers: key && { Authorization: `Bearer ${key}` } };
  const width = Math.max(...names.map((name) => name.length));
  print(
    [
      `Toolyard ${VERSION} is serving ${workspace.file ?? 'the stored workspace'} at ${local.origin}`,
      '',
      ...names.map((name) => `  ${name.padEnd(width)}  ${urlOf(name)}`),
      '',
      remark,
      "Paste this into your client's MCP settings:",
      '',
      JSON.stringify({ mcpServers: { toolyard: entry } }, undefined, 2),
      '',
    ].join('\n'),
  );
}

const OPEN = 'No key is needed: any program on this machine can call these views.';

async function keyToShow({ workspace, shared }: Gateway, view: string): Promise<{ key: string; remark: string }> {
  if (shared.settings.apiKey) return { key: 'KEY', remark: 'KEY is the value of TOOLYARD_API_KEY.' };
  if ((await listKeys(shared.store, workspace.id)).length > 0) {
    const config = workspace.file ? ` --config ${workspace.file}` : '';
    const create = `toolyard keys create --name me --view ${view}${config}`;
    return { key: 'KEY', remark: `KEY is the key that the first start printed. For another: ${create}` };
  }
  const request = { workspace: workspace.id, user: OWNER, name: 'first start', views: [view], admin: false };
  const { key } = await createKey(shared.store, request);
  return { key, remark: `Your key for the view "${view}", shown only this once: ${key}` };
}
