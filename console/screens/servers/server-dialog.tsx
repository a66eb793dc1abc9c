import { PlugZap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ServerConfig } from '../../../src/config/schema.ts';
import { asJson } from '../../api/client.ts';
import { useStream } from '../../api/use-stream.ts';
import { type Editable, isReviewing } from '../../draft/draft.ts';
import { own } from '../../lib/json.ts';
import { Button } from '../../ui/button.tsx';
import { Actions, Dialog } from '../../ui/dialog.tsx';
import { Field, Form, Input } from '../../ui/field.tsx';
import { Notice } from '../../ui/notice.tsx';
import { type Need, NeededSecrets, referencesIn } from '../access/needed-secrets.tsx';
import { withEntry } from './entries.ts';
import { ProbeResult } from './probe-result.tsx';
import { ServerFields } from './server-fields.tsx';
import { ViewChoice } from './view-choice.tsx';

export interface ServerStart {
  name: string;
  entry: ServerConfig;
  /** What a catalog says of the secrets and the argument that it needs. */
  secrets?: Need[];
  argument?: string;
}

interface ServerDialogProps {
  start: ServerStart;
  draft: Editable;
  isNew?: boolean;
  onClose(): void;
}

export function ServerDialog({ start, draft, isNew, onClose }: ServerDialogProps): ReactNode {
  const [typedName, setName] = useState(start.name);
  const [entry, setEntry] = useState(start.entry);
  const [views, setViews] = useState<string[]>([]);
  const probe = useStream('servers.probe');
  const name = typedName.trim();
  const isTaken = isNew && own(draft.config.mcp_servers, name) !== undefined;
  const needs = referencesIn(entry).map((need) => start.secrets?.find((each) => each.name === need.name) ?? need);

  function save(): void {
    draft.edit((config) => withEntry(config, name, entry, views));
    onClose();
    isReviewing.set(true);
  }

  return (
    <Dialog title={isNew ? 'Add a server' : `Edit ${name}`} width="medium" isForm onClose={onClose}>
      <Form onSubmit={save}>
        {isNew && (
          <Field label="Name" hint="Its tools are exposed with this name before theirs.">
            <Input data-focus required maxLength={100} placeholder="files" value={typedName} onChange={setName} />
          </Field>
        )}
        {isTaken && <Notice tone="warn">There is a server of that name already. Choose another.</Notice>}
        <ServerFields entry={entry} argument={start.argument} onChange={setEntry} />
        <NeededSecrets needs={needs} />
        {isNew && <ViewChoice config={draft.config} chosen={views} onChange={setViews} />}
        <ProbeResult run={probe.run} />
        <Actions>
          <Button
            icon={PlugZap}
            className="mr-auto"
            isBusy={probe.isRunning}
            disabled={!entry.command && !entry.url}
            onClick={() => probe.start({ name: name || 'new server', server: asJson(entry) })}
          >
            Test
          </Button>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" disabled={isTaken}>
            Save & Connect
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}
