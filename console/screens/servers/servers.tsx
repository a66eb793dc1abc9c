import { Import, LibraryBig, Plus, Server } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ServerConfig } from '../../../src/config/schema.ts';
import { useRead } from '../../api/hooks.ts';
import { useRight } from '../../api/me.ts';
import type { Editable } from '../../draft/draft.ts';
import { LockNotice, WithDraft } from '../../draft/with-draft.tsx';
import { href } from '../../lib/address.ts';
import { capitalized, matcherOf, number } from '../../lib/format.ts';
import { isSame, own } from '../../lib/json.ts';
import type { ScreenProps } from '../../shell/screens.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Filter } from '../../ui/field.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { RiskChip } from '../../ui/risk.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { CatalogDialog } from './catalog.tsx';
import { addressOf } from './entries.ts';
import { ImportDialog } from './import.tsx';
import { ServerDialog, type ServerStart } from './server-dialog.tsx';
import { ServerPage } from './server-page.tsx';
import { type ServerStatus, StateDot, transportOf } from './state.tsx';

export interface ServerRow {
  name: string;
  /** Its entry in the draft. A provider from a folder has none. */
  entry: ServerConfig | undefined;
  /** Absent until it is applied. */
  status: ServerStatus | undefined;
  isEdited: boolean;
}

function rowsOf(statuses: ServerStatus[], { config, served }: Editable): ServerRow[] {
  const byName = new Map(statuses.map((status) => [status.name, status]));
  return [...new Set([...byName.keys(), ...Object.keys(config.mcp_servers ?? {})])].map((name) => {
    const entry = own(config.mcp_servers, name);
    return { name, entry, status: byName.get(name), isEdited: !isSame(entry, own(served.config.mcp_servers, name)) };
  });
}

export function Servers({ path: [name] }: ScreenProps): ReactNode {
  const status = useRead('status.get', {});
  return (
    <WithDraft>
      {(draft) => (
        <Loaded query={status}>
          {({ servers }) => {
            const rows = rowsOf(servers, draft);
            const opened = rows.find((row) => row.name === name);
            return opened ? (
              <ServerPage key={name} row={opened} draft={draft} />
            ) : (
              <ServerList rows={rows} draft={draft} />
            );
          }}
        </Loaded>
      )}
    </WithDraft>
  );
}

const COLUMNS: Column<ServerRow>[] = [
  {
    title: 'Server',
    kind: 'main',
    cell: ({ name, entry, status, isEdited }) => (
      <>
        <p className="flex items-center gap-2">
          <a href={href('servers', name)} className="truncate font-medium hover:text-accent hover:underline">
            {name}
          </a>
          {isEdited && <Badge tone="warn">{entry ? 'Not applied' : 'To be removed'}</Badge>}
        </p>
        {status?.state === 'failed' ? (
          <p className="truncate text-xs text-bad">{capitalized(status.reason ?? '')}</p>
        ) : (
          <p className="truncate font-mono text-xs text-soft">{entry && addressOf(entry)}</p>
        )}
      </>
    ),
  },
  { title: 'Status', cell: ({ status }) => <div className="w-22">{status && <StateDot server={status} />}</div> },
  {
    title: 'Risk',
    cell: ({ status }) => (
      <div className="sm:w-22">
        <RiskChip risk={status?.risk} />
      </div>
    ),
  },
  {
    title: 'Transport',
    kind: 'extra',
    cell: ({ status }) => <div className="w-20 text-soft">{status && transportOf(status)}</div>,
  },
  { title: 'Tools', kind: 'extra', isNumber: true, cell: ({ status }) => status && number(status.tools) },
];

function ServerList({ rows, draft }: { rows: ServerRow[]; draft: Editable }): ReactNode {
  const [query, setQuery] = useState('');
  const [dialog, setDialog] = useState<'catalog' | 'import' | ServerStart>();
  const close = (): void => setDialog(undefined);
  const mayAdd = useRight('operator') && !draft.isLocked;
  const matches = matcherOf(query);
  const found = rows.filter(({ name, entry }) => matches(`${name} ${entry ? addressOf(entry) : ''}`));
  const groups = Map.groupBy(found, ({ entry }) => (entry?.enabled === false ? 'Inactive' : 'Active'));
  const actions = mayAdd && (
    <>
      <Button icon={Import} onClick={() => setDialog('import')}>
        Import
      </Button>
      <Button icon={LibraryBig} onClick={() => setDialog('catalog')}>
        Catalog
      </Button>
      <Button look="primary" icon={Plus} onClick={() => setDialog({ name: '', entry: { command: '' } })}>
        Add server
      </Button>
    </>
  );
  return (
    <Page
      title="Servers"
      lead="Where tools come from: commands, URLs and providers."
      actions={rows.length > 0 && actions}
    >
      <LockNotice draft={draft} />
      {rows.length === 0 && (
        <Card>
          <Empty icon={Server} title="No servers yet" action={actions}>
            {mayAdd
              ? 'Bring the ones that a client already has, pick a well-known one, or enter your own.'
              : 'An operator can add one. You can write a sandboxed tool in Tool Studio.'}
          </Empty>
        </Card>
      )}
      {rows.length > 8 && <Filter label="Filter servers" className="max-w-sm" value={query} onChange={setQuery} />}
      {rows.length > 0 && found.length === 0 && <p className="text-soft">No server matches. Try fewer words.</p>}
      {(['Active', 'Inactive'] as const).map((title) => {
        const members = groups.get(title);
        return (
          members && (
            <Card key={title} title={`${title} (${members.length})`} isFlush>
              <Table label={`${title} servers`} rows={members} keyOf={({ name }) => name} columns={COLUMNS} />
            </Card>
          )
        );
      })}
      {dialog === 'catalog' && <CatalogDialog onPick={setDialog} onClose={close} />}
      {dialog === 'import' && <ImportDialog config={draft.served.config} onClose={close} />}
      {typeof dialog === 'object' && <ServerDialog start={dialog} draft={draft} isNew onClose={close} />}
    </Page>
  );
}
