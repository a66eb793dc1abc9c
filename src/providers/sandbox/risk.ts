import type { SandboxConfig } from '../../config/provider.ts';
import type { Tool } from '../../protocol/mcp.ts';
import { FLOORS_KEY, type Floor } from '../../safety/levels.ts';

/** What sandboxed code can do is known, so its powers set floors under its risk and fill in its annotations. */
export function withPowersAsRisk(tool: Tool, config: SandboxConfig, code: string): Tool {
  const { hosts = [], folder, access, private_network } = config;
  const fetches = hosts.length > 0;
  const writes = folder !== undefined && access === 'write';
  const floors: (Floor | false | undefined)[] = [
    fetches && folder !== undefined && { level: 'L4', reason: "could send its folder's files to the network" },
    fetches && private_network && { level: 'L4', reason: 'may reach a private network' },
    fetches && {
      level: 'L3',
      reason: `may fetch from ${hosts.slice(0, 5).join(', ')}${hosts.length > 5 ? ', …' : ''}`,
    },
    writes && { level: 'L3', reason: 'may change the files in its folder' },
    folder !== undefined && !writes && { level: 'L2', reason: 'may read the files in its folder' },
  ];
  // A call to another tool is governed in its own right. It only keeps this one from being called read-only unasked.
  const isInert = !fetches && !writes && !code.includes('call_tool');
  const annotations = {
    ...(isInert && { readOnlyHint: true }),
    ...tool.annotations,
    ...(writes && { readOnlyHint: false }),
    openWorldHint: fetches,
  };
  return { ...tool, annotations, _meta: { [FLOORS_KEY]: floors.flatMap((floor) => (floor ? { ...floor } : [])) } };
}
