import { ExternalLink, Globe } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { OutputOf } from '../../api/client.ts';
import { useAction, useRead } from '../../api/hooks.ts';
import { matcherOf, webAddress } from '../../lib/format.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Actions, Dialog } from '../../ui/dialog.tsx';
import { Filter } from '../../ui/field.tsx';
import { Failure, Notice } from '../../ui/notice.tsx';
import { Loaded } from '../../ui/states.tsx';
import type { ServerStart } from './server-dialog.tsx';

type Known = OutputOf<'catalog.list'>[number];

export function CatalogDialog({ onPick, onClose }: { onPick(start: ServerStart): void; onClose(): void }): ReactNode {
  const [query, setQuery] = useState('');
  const known = useRead('catalog.list', {});
  const registry = useAction('catalog.search');
  const searched = registry.variables?.query === query ? registry.data : undefined;
  const matches = matcherOf(query);
  const pick = ({ name, server, secrets, argument }: Known): void =>
    onPick({ name: name.replace(/.*\//, ''), entry: server, secrets, argument });
  return (
    <Dialog title="Catalog" width="wide" onClose={onClose}>
      <Filter data-focus label="Find a server" value={query} onChange={setQuery} />
      <Loaded query={known}>
        {(all) => (
          <Entries
            entries={all.filter(({ name, title, description }) => matches(`${name} ${title} ${description}`))}
            onPick={pick}
          />
        )}
      </Loaded>
      <Failure error={registry.error} />
      {searched && (
        <>
          <Notice tone="warn">
            Anyone may publish in the registry. Read what an entry runs before you connect it.
          </Notice>
          <Entries entries={searched.servers} onPick={pick} />
        </>
      )}
      <Actions>
        <p className="mr-auto text-xs text-soft">Searching the registry sends your words to it.</p>
        <Button
          icon={Globe}
          disabled={query.trim() === ''}
          isBusy={registry.isPending}
          onClick={() => registry.mutate({ query })}
        >
          Search the official registry
        </Button>
      </Actions>
    </Dialog>
  );
}

function Entries({ entries, onPick }: { entries: Known[]; onPick(entry: Known): void }): ReactNode {
  if (entries.length === 0) return <p className="text-soft">Nothing here matches. Try other words.</p>;
  return (
    <ul className="grid grid-cols-1 gap-2 sm:grid-cols-2">
      {entries.map((entry) => (
        <li key={entry.name} className="flex items-start gap-1 rounded-lg border p-3">
          <div className="min-w-0 flex-1">
            <p className="flex items-center gap-2 font-medium">
              <span className="truncate">{entry.title}</span>
              <Badge>{entry.server.url ? 'Remote' : entry.server.command}</Badge>
            </p>
            <p className="mt-0.5 line-clamp-2 text-xs text-soft">{entry.description}</p>
          </div>
          {webAddress(entry.docs) && (
            <LinkButton
              isSmall
              look="quiet"
              icon={ExternalLink}
              href={entry.docs}
              target="_blank"
              rel="noreferrer"
              aria-label={`Documentation of ${entry.title}`}
            />
          )}
          <Button isSmall aria-label={`Add ${entry.title}`} onClick={() => onPick(entry)}>
            Add
          </Button>
        </li>
      ))}
    </ul>
  );
}
