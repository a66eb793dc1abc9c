import { canonicalJson, isObject, type Json, type JsonObject } from '../protocol/json.ts';
import type { Config } from './schema.ts';

// These list what stays inside the gateway. Any other key reaches the host, so a new one is guarded from the start.
const HARMLESS_AT_ROOT = ['$schema', 'gateway', 'output_cache', 'mcp_servers', 'tool_views'];
// Not `tools`: it is how an operator keeps a server's shell or a path parameter from every view.
const HARMLESS_IN_SERVER = ['description', 'prefix', 'timeout_seconds', 'max_in_flight', 'on_change', 'cache_outputs'];
const HARMLESS_IN_SANDBOXED_PROVIDER = ['documentation', 'code', 'language', 'tools', 'sandbox'];
const HOST_KEYS_OF_VIEW = ['hooks'];

/**
 * The places where two configurations differ in what runs on or reads from the host: commands, URLs, hooks,
 * unsandboxed code and files. Only an operator may change them. A sandbox's variables need no guard here, since in a
 * stored workspace it reads stored secrets alone.
 */
export function hostChanges(before: Config, after: Config): string[] {
  const [old, next] = [before, after].map((config) => new Map(reachOf(config)));
  const places = new Set([...(next?.keys() ?? []), ...(old?.keys() ?? [])]);
  return [...places].filter((place) => canonicalJson(old?.get(place)) !== canonicalJson(next?.get(place)));
}

type Reach = [place: string, value: Json | undefined];

function* reachOf(config: Config): Iterable<Reach> {
  yield* fields('', config as JsonObject, (key) => !HARMLESS_AT_ROOT.includes(key));
  for (const [name, view] of Object.entries(config.tool_views ?? {})) {
    yield* fields(`tool_views.${name}.`, view as JsonObject, (key) => HOST_KEYS_OF_VIEW.includes(key));
  }
  for (const [name, server] of Object.entries(config.mcp_servers ?? {})) {
    const place = `mcp_servers.${name}.`;
    const { provider, ...entry } = server as JsonObject;
    const reach = isSandboxed(provider) ? [...sandboxReach(`${place}provider.`, provider)] : undefined;
    yield* reach ?? fields(place, { provider }, () => true);
    if (reach?.length !== 0) yield* fields(place, withoutDefault(entry), (key) => !HARMLESS_IN_SERVER.includes(key));
  }
}

/** `enabled: true` says no more than leaving it out. */
function withoutDefault(entry: JsonObject): JsonObject {
  return entry.enabled === true ? { ...entry, enabled: undefined } : entry;
}

function isSandboxed(provider: Json | undefined): provider is JsonObject {
  if (!isObject(provider) || provider.language === 'python') return false;
  const isOn = provider.sandbox === true || provider.sandbox === null || isObject(provider.sandbox);
  return isOn && Object.keys(provider).every((key) => HARMLESS_IN_SANDBOXED_PROVIDER.includes(key));
}

function* sandboxReach(place: string, provider: JsonObject): Iterable<Reach> {
  const { sandbox } = provider;
  const { hosts, folder, private_network } = isObject(sandbox) ? sandbox : ({} as JsonObject);
  if (hosts && canonicalJson(hosts) !== '[]') yield [`${place}sandbox.hosts`, { hosts, private_network }];
  // What code does with a folder is done to the host, so all of it is guarded.
  if (folder) yield [`${place}sandbox.folder`, provider];
}

function fields(place: string, object: JsonObject, reaches: (key: string) => boolean): Reach[] {
  const entries = Object.entries(object).filter(([key, value]) => value !== undefined && reaches(key));
  return entries.map(([key, value]) => [place + key, value]);
}
