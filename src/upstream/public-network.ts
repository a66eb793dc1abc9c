import { lookup } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';
import { Agent, buildConnector, type Dispatcher } from 'undici';
import { HTTP_1 } from './network.ts';

function blockListOf(family: 'ipv4' | 'ipv6', subnets: string): BlockList {
  const list = new BlockList();
  for (const subnet of subnets.split(/\s+/)) {
    const [network = '', bits] = subnet.split('/');
    list.addSubnet(network, Number(bits), family);
  }
  return list;
}

// From IANA's special-purpose registries. IPv6 outside 2000::/3 is never public, which covers mapped IPv4 and NAT64.
const SPECIAL_V4 = blockListOf(
  'ipv4',
  `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24
   192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3`,
);
const GLOBAL_V6 = blockListOf('ipv6', '2000::/3');
const SPECIAL_V6 = blockListOf('ipv6', '2001::/23 2001:db8::/32 2002::/16 3fff::/20');

export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 4) return !SPECIAL_V4.check(address, 'ipv4');
  return isIP(address) === 6 && GLOBAL_V6.check(address, 'ipv6') && !SPECIAL_V6.check(address, 'ipv6');
}

/** Why a connection was not made. With `fetch`, it is the `cause` of what is thrown. */
export class PrivateAddress extends Error {
  constructor(host: string) {
    super(`${host} is on a private network`);
  }
}

const publicLookup: LookupFunction = (hostname, options, answer) => {
  lookup(hostname, options, (error, found, family) => {
    if (error) return answer(error, found);
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
    answer(addresses.every(isPublicAddress) ? null : new PrivateAddress(hostname), found, family);
  });
};

/**
 * For addresses that someone untrusted chose. The check is on the address that is dialled, before it is dialled, so
 * neither a redirect nor a name that changes its answer gets round it. `isTrusted` exempts a host that an operator named.
 */
export function publicDispatcher(isTrusted: (hostname: string) => boolean = () => false): Dispatcher {
  const anywhere = buildConnector(HTTP_1);
  const publicOnly = buildConnector({ ...HTTP_1, lookup: publicLookup });
  return new Agent({
    ...HTTP_1,
    connect(options, connected) {
      const { hostname } = options;
      if (isTrusted(hostname)) anywhere(options, connected);
      else if (isIP(hostname) && !isPublicAddress(hostname)) connected(new PrivateAddress(hostname), null);
      else publicOnly(options, connected);
    },
  });
}
