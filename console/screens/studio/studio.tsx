import { Hammer, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Provider } from '../../../src/config/provider.ts';
import type { OutputOf } from '../../api/client.ts';
import { useRead } from '../../api/hooks.ts';
import type { Editable } from '../../draft/draft.ts';
import { LockNotice, WithDraft } from '../../draft/with-draft.tsx';
import { href } from '../../lib/address.ts';
import { capitalized, number } from '../../lib/format.ts';
import { isSame, own } from '../../lib/json.ts';
import type { ScreenProps } from '../../shell/screens.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { type Column, Table } from '../../ui/table.tsx';
import { StateDot } from '../servers/state.tsx';
import { ProviderPage } from './provider-page.tsx';
import { titleOf } from './templates.ts';
import { Wizard } from './wizard.tsx';

export interface ProviderRow {
  name: string;
  /** Its content in the draft. One from the providers folder has none there. */
  inline: Provider | undefined;
  /** Absent until it is published. */
  published: OutputOf<'providers.list'>[number] | undefined;
  isEdited: boolean;
}

function rowsOf(listed: OutputOf<'providers.list'>, { config, served }: Editable): ProviderRow[] {
  const drafted = Object.entries(config.mcp_servers ?? {}).flatMap(([name, { provider }]) => (provider ? name : []));
  const inFolder = listed.filter(({ name }) => !own(served.config.mcp_servers, name)?.provider).map(({ name }) => name);
  return [...new Set([...drafted, ...inFolder])].map((name) => {
    const inline = own(config.mcp_servers, name)?.provider;
    const isEdited = !isSame(inline, own(served.config.mcp_servers, name)?.provider);
    return {
      name,
      inline: inline as Provider | undefined,
      isEdited,
      published: listed.find((each) => each.name === name),
    };
  });
}

export function Studio({ path: [name] }: ScreenProps): ReactNode {
  const providers = useRead('providers.list', {});
  return (
    <WithDraft>
      {(draft) => (
        <Loaded query={providers}>
          {(listed) => {
            const rows = rowsOf(listed, draft);
            const opened = rows.find((row) => row.name === name);
            return opened ? (
              <ProviderPage key={name} row={opened} draft={draft} />
            ) : (
              <ProviderList rows={rows} draft={draft} />
            );
          }}
        </Loaded>
      )}
    </WithDraft>
  );
}

const COLUMNS: Column<ProviderRow>[] = [
  {
    title: 'Provider',
    kind: 'main',
    cell: ({ name, inline, published, isEdited }) => (
      <>
        <p className="flex items-center gap-2">
          <a href={href('studio', name)} className="truncate font-medium hover:text-accent hover:underline">
            {name}
          </a>
          {isEdited && <Badge tone="warn">Not published</Badge>}
          {published?.secrets.some(({ set }) => !set) && <Badge tone="warn">Needs a secret</Badge>}
        </p>
        <p className="truncate text-xs text-soft">
          {published?.reason ?? (inline?.documentation ?? published?.documentation)?.replace(/[*#`]/g, '')}
        </p>
      </>
    ),
  },
  { title: 'Status', cell: ({ published }) => published && <StateDot server={published} /> },
  {
    title: 'Kind',
    kind: 'extra',
    cell: ({ inline, published }) => (
      <Badge>{inline ? titleOf(inline) : `${capitalized(published?.kind ?? 'broken')} file`}</Badge>
    ),
  },
  { title: 'Tools', kind: 'extra', isNumber: true, cell: ({ published }) => published && number(published.tools) },
];

function ProviderList({ rows, draft }: { rows: ProviderRow[]; draft: Editable }): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const add = !draft.isLocked && (
    <Button look="primary" icon={Plus} onClick={() => setAdding(true)}>
      New provider
    </Button>
  );
  return (
    <Page
      title="Tool Studio"
      lead="Tools that Toolyard hosts itself: your code, a package or a REST API."
      actions={add}
    >
      <LockNotice draft={draft} />
      <Card isFlush>
        {rows.length > 0 ? (
          <Table label="Providers" rows={rows} keyOf={({ name }) => name} columns={COLUMNS} />
        ) : (
          <Empty icon={Hammer} title="No providers yet">
            Start one from a working example, test it here, and publish it when it does what you want.
          </Empty>
        )}
      </Card>
      {isAdding && <Wizard draft={draft} taken={rows.map(({ name }) => name)} onClose={() => setAdding(false)} />}
    </Page>
  );
}
