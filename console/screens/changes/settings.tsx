import type { ReactNode } from 'react';
import type { Editable } from '../../draft/draft.ts';
import { NumberInput } from '../../forms/number-input.tsx';
import { setSparse } from '../../lib/json.ts';
import { Checkbox, Field, Input } from '../../ui/field.tsx';
import { Card } from '../../ui/page.tsx';

const BOUNDS = [
  ['max_inline_tokens', 'Largest whole result', 'In tokens. Anything larger becomes a preview.', '8000'],
  ['max_line_chars', 'Longest line in a preview', 'In characters.', '1200'],
  ['ttl_seconds', 'Keep whole results for', 'In seconds. The model can page and search them until then.', '3600'],
] as const;

export function WorkspaceSettings({ draft: { config, isLocked, edit } }: { draft: Editable }): ReactNode {
  const set = (path: string[], value: unknown): void => edit((now) => setSparse(now, path, value) ?? {});
  const isBounded = config.output_cache?.enabled !== false;
  return (
    <fieldset disabled={isLocked} className="flex min-w-0 flex-col gap-4">
      <Card title="Large results">
        <Checkbox checked={isBounded} onChange={(isOn) => set(['output_cache', 'enabled'], isOn && undefined)}>
          Keep large results out of the model's context
        </Checkbox>
        <div className="grid gap-4 sm:grid-cols-3">
          {BOUNDS.map(([key, label, hint, fallback]) => (
            <Field key={key} label={label} hint={hint}>
              <NumberInput
                disabled={!isBounded}
                placeholder={fallback}
                value={config.output_cache?.[key]}
                onChange={(value) => set(['output_cache', key], value)}
              />
            </Field>
          ))}
        </div>
      </Card>
      <Card title="What clients are told">
        <div className="grid gap-4 sm:grid-cols-3">
          <Field label="Gateway name">
            <Input
              placeholder="toolyard"
              value={config.gateway?.name ?? ''}
              onChange={(text) => set(['gateway', 'name'], text || undefined)}
            />
          </Field>
          <Field label="Description" className="sm:col-span-2">
            <Input
              value={config.gateway?.description ?? ''}
              onChange={(text) => set(['gateway', 'description'], text || undefined)}
            />
          </Field>
        </div>
      </Card>
    </fieldset>
  );
}
