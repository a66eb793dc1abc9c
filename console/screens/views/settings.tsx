import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRight } from '../../api/me.ts';
import type { Editable } from '../../draft/draft.ts';
import { go } from '../../lib/address.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox, Field, Input, Select, TextArea } from '../../ui/field.tsx';
import { RateLimit } from './rate-limit.tsx';
import { viewsIn, withLaterServers, withView } from './selection.ts';
import type { ViewDraft } from './view-draft.ts';

const SOURCES = [
  ['both', 'Servers and providers'],
  ['builtin-only', 'Providers only'],
  ['composed-only', 'Commands and URLs only'],
] as const;

const PLACES = [
  ['any', 'In the client where it can ask, else here'],
  ['console', 'Only here and in the CLI'],
] as const;

export function ViewSettings({ editing, draft }: { editing: ViewDraft; draft: Editable }): ReactNode {
  const { name, view, servers, isLocked, set, change } = editing;
  const isOperator = useRight('operator');
  const isOnlyView = Object.keys(viewsIn(draft.config)).length === 1;
  function remove(): void {
    draft.edit((config) => withView(config, name, undefined));
    go('views');
  }
  return (
    <div className="overflow-y-auto">
      <fieldset disabled={isLocked} className="grid max-w-2xl min-w-0 gap-4 p-4 sm:grid-cols-2">
        <Field label="Description" hint="Clients are told this as the view's instructions." className="sm:col-span-2">
          <TextArea
            className="min-h-16"
            value={view.description ?? ''}
            onChange={(text) => set(['description'], text || undefined)}
          />
        </Field>
        <Checkbox
          className="sm:col-span-2"
          checked={view.include_all === true}
          onChange={(isOn) => change((now) => withLaterServers(now, servers, isOn))}
        >
          Include servers that are added later
        </Checkbox>
        <Field label="Take tools from">
          <Select
            value={view.expose ?? 'both'}
            options={SOURCES}
            onChange={(next) => set(['expose'], next === 'both' ? undefined : next)}
          />
        </Field>
        <Field label="Ask for approvals">
          <Select
            value={view.approve_in ?? 'any'}
            options={PLACES}
            onChange={(next) => set(['approve_in'], next === 'any' ? undefined : next)}
          />
        </Field>
        <RateLimit limit={view.rate_limit} onChange={(limit) => set(['rate_limit'], limit)} />
        {(['pre_call', 'post_call'] as const).map((hook) => (
          <Field key={hook} label={hook === 'pre_call' ? 'Hook before each call' : 'Hook after each call'}>
            <Input
              isCode
              disabled={!isOperator}
              placeholder={`/path/to/hooks.ts#${hook}`}
              value={view.hooks?.[hook] ?? ''}
              onChange={(text) => set(['hooks', hook], text || undefined)}
            />
          </Field>
        ))}
        <div className="flex flex-wrap items-center gap-3 border-t pt-4 sm:col-span-2">
          <Button look="danger" icon={Trash2} disabled={isOnlyView} onClick={remove}>
            Remove this view
          </Button>
          {isOnlyView && (
            <p className="text-xs text-soft">The last view stays: with none, /mcp would show every tool.</p>
          )}
        </div>
      </fieldset>
    </div>
  );
}
