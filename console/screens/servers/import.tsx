import { type ReactNode, useState } from 'react';
import type { Config } from '../../../src/config/schema.ts';
import type { InputOf } from '../../api/client.ts';
import { useAction, useRead } from '../../api/hooks.ts';
import { count } from '../../lib/format.ts';
import { Button } from '../../ui/button.tsx';
import { Actions, Dialog } from '../../ui/dialog.tsx';
import { UnifiedDiff } from '../../ui/diff.tsx';
import { Checkbox, Field, Form, Group, Input, TextArea } from '../../ui/field.tsx';
import { Failure, Notice } from '../../ui/notice.tsx';
import { Facts } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { toast } from '../../ui/toast.tsx';
import { ViewChoice } from './view-choice.tsx';

type Request = InputOf<'import.preview'>;

/** An import is applied by the gateway, not through the draft, since it also moves credentials into secrets. */
export function ImportDialog({ config, onClose }: { config: Config; onClose(): void }): ReactNode {
  const found = useRead('import.find', {});
  const [files, setFiles] = useState<string[]>([]);
  const [pasted, setPasted] = useState({ file: 'pasted.json', text: '' });
  const [views, setViews] = useState<string[]>([]);
  const [overwrite, setOverwrite] = useState(false);
  const [isPreviewing, setPreviewing] = useState(false);
  const chosen = (found.data ?? [])
    .filter(({ file }) => files.includes(file))
    .map(({ from, file }) => ({ from, file }));
  const request = { sources: [...chosen, ...(pasted.text.trim() ? [pasted] : [])], views, overwrite };

  if (isPreviewing) return <ImportPreview request={request} onBack={() => setPreviewing(false)} onClose={onClose} />;
  return (
    <Dialog title="Import servers" width="medium" isForm onClose={onClose}>
      <Form onSubmit={() => setPreviewing(true)}>
        <Group label="Found on the gateway's machine">
          <Loaded query={found}>
            {(all) =>
              all.length === 0 ? (
                <p className="text-soft">No client's file was found. Choose or paste one below.</p>
              ) : (
                all.map(({ file, title, servers, error }) => (
                  <Checkbox
                    key={file}
                    className="gap-3 rounded-lg border px-3 py-2"
                    disabled={error !== null}
                    checked={files.includes(file)}
                    onChange={(isOn) => setFiles(isOn ? [...files, file] : files.filter((each) => each !== file))}
                  >
                    <span className="min-w-0">
                      <span className="font-medium">{title}</span> · {count(servers.length, 'server')}
                      <span className="block text-xs wrap-anywhere text-soft">{error ?? file}</span>
                    </span>
                  </Checkbox>
                ))
              )
            }
          </Loaded>
        </Group>
        <Field label="A file from this computer">
          <Input
            type="file"
            className="py-1.25 text-soft file:mr-3 file:font-medium file:text-accent"
            onInput={async ({ currentTarget }) => {
              const [file] = currentTarget.files ?? [];
              if (file) setPasted({ file: file.name, text: await file.text() });
            }}
          />
        </Field>
        <Field label="Or its text" hint="Literal credentials in it are moved into encrypted secrets.">
          <TextArea
            isCode
            className="min-h-24"
            placeholder='{ "mcpServers": { … } }'
            value={pasted.text}
            onChange={(text) => setPasted({ ...pasted, text })}
          />
        </Field>
        <ViewChoice config={config} chosen={views} onChange={setViews} />
        <Checkbox checked={overwrite} onChange={setOverwrite}>
          Replace servers and views of the same name
        </Checkbox>
        <Actions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" look="primary" disabled={request.sources.length === 0}>
            Preview
          </Button>
        </Actions>
      </Form>
    </Dialog>
  );
}

function ImportPreview({ request, onBack, onClose }: { request: Request; onBack(): void; onClose(): void }): ReactNode {
  const apply = useAction('import.apply', ({ revision }) => {
    toast(`Imported as revision ${revision}.`);
    onClose();
  });
  const preview = useRead('import.preview', request, {
    keepsLast: true,
    enabled: !apply.isPending && !apply.isSuccess,
  });
  return (
    <Dialog title="Review the import" width="wide" onClose={onClose}>
      <Loaded query={preview}>
        {({ sources, secrets, missing, notes, diff }) => {
          const remarks = [...sources.flatMap((source) => source.notes), ...notes];
          return (
            <>
              <Facts
                facts={{
                  Servers:
                    sources
                      .flatMap(({ servers }) => servers.map(({ name, action }) => `${name} (${action})`))
                      .join(', ') || 'None',
                  'New secrets': secrets.join(', '),
                  'To set afterwards': missing.map(({ name }) => name).join(', '),
                }}
              />
              {remarks.length > 0 && <Notice tone="warn">{remarks.join('\n')}</Notice>}
              {diff && <UnifiedDiff diff={diff} />}
            </>
          );
        }}
      </Loaded>
      <Failure error={apply.error} />
      <Actions>
        <Button onClick={onBack}>Back</Button>
        <Button
          look="primary"
          disabled={!preview.data?.changed}
          isBusy={apply.isPending}
          onClick={() => apply.mutate(request)}
        >
          Apply
        </Button>
      </Actions>
    </Dialog>
  );
}
