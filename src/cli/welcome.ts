import { VERSION } from '../config/package.ts';
import { DEFAULT_VIEW } from '../config/selection.ts';
import type { Gateway } from '../gateway.ts';
import { addressOfView } from '../identity/audience.ts';
import { createKey } from '../identity/keys.ts';
import { OWNER } from '../identity/principal.ts';
import { createSignIn, linkTo } from '../identity/sign-ins.ts';
import { hasEverHadKey } from '../store/keys.ts';
import { markFirstServe } from '../store/workspaces.ts';
import { print } from './output.ts';

/** Says where the gateway is and how to connect. The first start of a workspace also makes its first key. */
export async function welcome(gateway: Gateway, local: URL, needsKey: boolean): Promise<void> {
  const { workspace, shared } = gateway;
  const base = shared.settings.publicUrl ?? local;
  const { names } = workspace.views;
  const urlOf = (view: string): string => addressOfView(view, base);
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
      await wayToConsole(gateway, base),
      '',
    ].join('\n'),
  );
}

const OPEN = 'No key is needed: any program on this machine can call these views.';

const configFlagOf = ({ workspace }: Gateway): string => (workspace.file ? ` --config ${workspace.file}` : '');

async function keyToShow(gateway: Gateway, view: string): Promise<{ key: string; remark: string }> {
  const { workspace, shared } = gateway;
  if (shared.settings.apiKey) return { key: 'KEY', remark: 'KEY is the value of TOOLYARD_API_KEY.' };
  if (await hasEverHadKey(shared.store, workspace.id)) {
    const create = `toolyard keys create --name me --view ${view}${configFlagOf(gateway)}`;
    return { key: 'KEY', remark: `KEY is a key that you made before. For another: ${create}` };
  }
  const owned = { workspace: workspace.id, user: OWNER, creator: OWNER, name: 'first start', expires_at: null };
  const { key } = await createKey(shared.store, { ...owned, views: [view], rights: ['use'] });
  return { key, remark: `Your key for the view "${view}", shown only this once: ${key}` };
}

/** The link signs the owner in, so later starts, whose output tends to go to a log, print none. */
async function wayToConsole(gateway: Gateway, base: URL): Promise<string> {
  const { workspace, shared } = gateway;
  if (!(await markFirstServe(shared.store, workspace.id)))
    return `The console is at ${base.href}. For a link that signs you in: toolyard console${configFlagOf(gateway)}`;
  const { secret } = await createSignIn(shared.store, { kind: 'link', user: OWNER, workspace: workspace.id });
  return `Open the console with this link, which works once within 15 minutes:\n\n  ${linkTo(base, secret)}`;
}
