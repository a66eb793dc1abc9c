import type { ReactNode } from 'react';
import type { OutputOf } from '../../api/client.ts';
import { Dot, type Tone } from '../../ui/badge.tsx';

export type ServerStatus = OutputOf<'status.get'>['servers'][number];

const STATES: Record<ServerStatus['state'], [Tone, string]> = {
  ready: ['good', 'Connected'],
  starting: ['accent', 'Starting'],
  idle: ['neutral', 'Idle'],
  failed: ['bad', 'Failed'],
  stopped: ['neutral', 'Stopped'],
  disabled: ['neutral', 'Inactive'],
};

export function StateDot({ server }: { server: Pick<ServerStatus, 'state'> }): ReactNode {
  const [tone, label] = STATES[server.state];
  return <Dot tone={tone}>{label}</Dot>;
}

export function transportOf({ transport, kind }: ServerStatus): string {
  return transport ?? { command: 'stdio', url: 'http', provider: 'provider' }[kind];
}
