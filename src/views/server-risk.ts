import { BlockList, isIP } from 'node:net';
import type { ServerConfig } from '../config/schema.ts';
import { credentialsInArguments, credentialsInPair, credentialsInText } from '../safety/credentials.ts';
import type { RiskLevel } from '../safety/levels.ts';
import { type ServerScore, sumOf } from '../safety/risk.ts';

const scores = new WeakMap<ServerConfig, ServerScore>();

/** The server's axis of risk. It reads the entry as it was written, so it is the same in every process. */
export function scoreServer(config: ServerConfig): ServerScore {
  return scores.getOrInsertComputed(config, () =>
    config.url === undefined ? scoreLocal(config) : scoreUrl(config.url, config),
  );
}

/** A server's own level, apart from what its tools do. */
export function serverRisk(config: ServerConfig): { level: RiskLevel; reasons: string[] } {
  const { points, reasons, isOpenRemote } = scoreServer(config);
  if (isOpenRemote) return { level: points > 1 ? 'L4' : 'L3', reasons: [...reasons, 'no authentication'] };
  if (points === 0) return { level: 'L1', reasons: ['hosted by Toolyard'] };
  return { level: points > 2 ? 'L3' : 'L2', reasons };
}

function scoreLocal({ provider, args = [], env = {} }: ServerConfig): ServerScore {
  const hasKey = credentialsInArguments(args).length > 0 || hasCredential(env);
  const isConfined = provider?.sandbox !== undefined || provider?.rest !== undefined;
  return { ...sumOf(!isConfined && [1, 'local program'], hasKey && [1, 'static key']), isOpenRemote: false };
}

function scoreUrl(address: string, { headers = {}, oauth }: ServerConfig): ServerScore {
  const place = placeOf(address);
  const hasKey = hasCredential(headers) || credentialsInText(address).length > 0 || /\w\/.*\$\{/.test(address);
  const hasOwnClient = typeof oauth === 'object' && oauth.client_id !== undefined;
  const score = sumOf(
    [1, place],
    place === 'remote server' && /^http:/i.test(address) && [1, 'no TLS'],
    hasKey ? [1, 'static key'] : hasOwnClient && [1, 'custom OAuth client'],
  );
  return { ...score, isOpenRemote: place !== 'local server' && !hasKey && !oauth };
}

function hasCredential(values: Record<string, string>): boolean {
  return Object.entries(values).some(([name, value]) => credentialsInPair(name, value).length > 0);
}

function placeOf(address: string): 'local server' | 'private network' | 'remote server' {
  const host = /^https?:\/\/(?:[^/?#\\]*@)?(\[[^\]]*\]|[^:/?#\\]*)/i.exec(address)?.[1]?.toLowerCase() ?? '';
  if (/^(?:localhost|.*\.localhost|127(?:\.\d+){3}|\[::1\])$/.test(host)) return 'local server';
  const ip = host.replace(/^\[|\]$/g, '');
  const isPrivate = isIP(ip) ? isPrivateAddress(ip) : /^[\w-]+$|\.(?:local|internal|lan|home\.arpa)$/.test(host);
  return isPrivate ? 'private network' : 'remote server';
}

function isPrivateAddress(ip: string): boolean {
  const ranges = new BlockList();
  ranges.addSubnet('10.0.0.0', 8);
  ranges.addSubnet('172.16.0.0', 12);
  ranges.addSubnet('192.168.0.0', 16);
  ranges.addSubnet('100.64.0.0', 10);
  ranges.addSubnet('fc00::', 7, 'ipv6');
  return ranges.check(ip, isIP(ip) === 6 ? 'ipv6' : 'ipv4');
}
