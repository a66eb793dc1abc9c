import { Rocket, SquareTerminal, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Provider } from '../../../src/config/provider.ts';
import { useRead } from '../../api/hooks.ts';
import { useRight } from '../../api/me.ts';
import { type Editable, isReviewing } from '../../draft/draft.ts';
import { LockNotice } from '../../draft/with-draft.tsx';
import { go, href } from '../../lib/address.ts';
import { setIn } from '../../lib/json.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Editor } from '../../ui/editor.tsx';
import { Field, TextArea } from '../../ui/field.tsx';
import { Markdown } from '../../ui/markdown.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Loaded } from '../../ui/states.tsx';
import { NeededSecrets } from '../access/needed-secrets.tsx';
import { withoutEntry } from '../servers/entries.ts';
import { StateDot } from '../servers/state.tsx';
import { SourceFields } from './source-fields.tsx';
import type { ProviderRow } from './studio.tsx';
import { languageOf, titleOf } from './templates.ts';
import { TestRun } from './test-run.tsx';
import { ToolFields } from './tool-fields.tsx';
import { useCheck } from './use-check.ts';

interface ProviderPageProps {
  row: ProviderRow;
  draft: Editable;
}

export function ProviderPage({ row, draft }: ProviderPageProps): ReactNode {
  const saved = useRead('providers.get', { name: row.name }, { enabled: !row.inline });
  if (row.inline) return <Workbench row={row} draft={draft} provider={row.inline} />;
  return (
    <Loaded query={saved}>
      {({ provider }) => <Workbench row={row} draft={draft} provider={provider as Provider} />}
    </Loaded>
  );
}

function Workbench({ row, draft, provider }: ProviderPageProps & { provider: Provider }): ReactNode {
  const { name, inline, published, isEdited } = row;
  const isOperator = useRight('operator');
  const isLocked = draft.isLocked || !inline;
  const tabs = [...(provider.code === undefined ? [] : ['Code']), 'Tools', 'Documentation', 'Settings', 'Secrets'];
  const [tab, setTab] = useState(provider.code === undefined ? 'Settings' : 'Code');
  const { problems, secrets } = useCheck(provider);
  const change = (next: Provider): void =>
    draft.edit((config) => setIn(config, ['mcp_servers', name, 'provider'], next));
  const set = (key: keyof Provider, value: unknown): void => change(setIn(provider, [key], value));

  function remove(): void {
    draft.edit((config) => withoutEntry(config, name));
    go('studio');
    if (published) isReviewing.set(true);
  }

  const lead = (
    <span className="flex flex-wrap gap-x-4">
      {titleOf(provider)}
      {published ? <StateDot server={published} /> : <span>Not published yet</span>}
    </span>
  );
  const actions = (
    <>
      {published && isOperator && (
        <LinkButton icon={SquareTerminal} href={href('run', name)}>
          Run a command
        </LinkButton>
      )}
      {!isLocked && (
        <Button look="primary" icon={Rocket} disabled={!isEdited} onClick={() => isReviewing.set(true)}>
          Publish
        </Button>
      )}
    </>
  );
  return (
    <Page title={name} parent={{ title: 'Tool Studio', href: href('studio') }} lead={lead} actions={actions} fills>
      {inline ? (
        <LockNotice draft={draft} />
      ) : (
        <Notice>
          Read-only: it is the file <code>{published?.file}</code>. Each save of that file publishes it.
        </Notice>
      )}
      {!isEdited && published?.reason && <Notice tone="bad">{published.reason}</Notice>}
      <div className="grid min-h-0 flex-1 grid-cols-1 gap-4 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] lg:grid-rows-1">
        <Card isFlush>
          <Choice
            look="tabs"
            label="Part of the provider"
            className="px-4 pt-1 max-sm:gap-x-3"
            value={tab}
            options={tabs.map((each) => [each, each] as const)}
            onChange={setTab}
          />
          {tab === 'Code' ? (
            <Editor
              label="Code"
              className="min-h-0 flex-1 rounded-none! border-0! max-lg:h-80 max-lg:flex-none"
              language={languageOf(provider)}
              value={provider.code ?? ''}
              onChange={isLocked ? undefined : (code) => set('code', code)}
            />
          ) : (
            <div className="flex-1 overflow-y-auto">
              <fieldset disabled={isLocked && tab !== 'Secrets'} className="flex min-w-0 flex-col gap-4 p-4">
                {tab === 'Tools' && <ToolFields provider={provider} onChange={change} />}
                {tab === 'Documentation' && (
                  <>
                    <Field label="Documentation" hint="Markdown, for people. No model reads it.">
                      <TextArea
                        isCode
                        className="min-h-40"
                        value={provider.documentation ?? ''}
                        onChange={(text) => set('documentation', text || undefined)}
                      />
                    </Field>
                    <Markdown text={provider.documentation ?? ''} />
                  </>
                )}
                {tab === 'Settings' && (
                  <>
                    <SourceFields provider={provider} onChange={change} />
                    <Button look="danger" icon={Trash2} className="self-start" onClick={remove}>
                      Remove this provider
                    </Button>
                  </>
                )}
                {tab === 'Secrets' && <NeededSecrets needs={secrets} />}
                {tab === 'Secrets' && secrets.length === 0 && (
                  <p className="text-soft">It needs none. To give a tool one, add it under Tools.</p>
                )}
              </fieldset>
            </div>
          )}
          {problems.length > 0 && (
            <div className="border-t p-2">
              <Notice tone="warn">{problems.slice(0, 4).join('\n')}</Notice>
            </div>
          )}
        </Card>
        <TestRun name={name} provider={provider} />
      </div>
    </Page>
  );
}
