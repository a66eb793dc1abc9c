import { Cpu, MessagesSquare, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useRead } from '../../api/hooks.ts';
import { useRight } from '../../api/me.ts';
import { WithDraft } from '../../draft/with-draft.tsx';
import { href } from '../../lib/address.ts';
import type { ScreenProps } from '../../shell/screens.ts';
import { Button, LinkButton } from '../../ui/button.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty, Loaded } from '../../ui/states.tsx';
import { Time } from '../../ui/time.tsx';
import { Conversation } from './conversation.tsx';
import { ModelsDialog } from './models-dialog.tsx';

export function Chat({ path: [id] }: ScreenProps): ReactNode {
  const offer = useRead('chat.models', {});
  const conversations = useRead('chat.list', {}).data ?? [];
  const isOperator = useRight('operator');
  const [isEditingModels, setEditingModels] = useState(false);
  /** A new conversation gets its id while it streams, and must stay mounted through that. */
  const [begun, setBegun] = useState({ id: '', times: 0 });
  const isFresh = !id || id === begun.id;
  const [shownId, setShownId] = useState(id);
  if (shownId !== id) {
    setShownId(id);
    if (id !== begun.id) setBegun({ id: '', times: begun.times + 1 });
  }

  const hasModels = Boolean(offer.data?.models.length);
  const editModels = isOperator && (
    <Button look={hasModels ? 'plain' : 'primary'} icon={Cpu} onClick={() => setEditingModels(true)}>
      {hasModels ? 'Models' : 'Add a model'}
    </Button>
  );
  const actions = hasModels && (
    <>
      {editModels}
      <LinkButton icon={Plus} href={href('chat')}>
        New chat
      </LinkButton>
    </>
  );
  return (
    <Page
      title="Chat"
      lead="Try a view with a model. Its calls are made as you, and its key stays on the gateway."
      actions={actions}
      fills
    >
      <Loaded query={offer}>
        {(models) =>
          hasModels ? (
            <div className="grid min-h-0 flex-1 grid-cols-1 gap-4 lg:grid-cols-[15rem_minmax(0,1fr)] lg:grid-rows-1">
              <Card title="Conversations" isFlush className="max-lg:order-last">
                {conversations.length === 0 && (
                  <p className="p-4 text-soft">Send a message, and the conversation is saved here.</p>
                )}
                <ul className="overflow-y-auto p-2 empty:hidden">
                  {conversations.map((each) => (
                    <li key={each.id}>
                      <a
                        href={href('chat', each.id)}
                        aria-current={each.id === id || undefined}
                        className="block rounded-md px-2.5 py-1.5 -outline-offset-2 hover:bg-sunken aria-[current]:bg-accent-wash"
                      >
                        <span className="block truncate font-medium">{each.title}</span>
                        <span className="text-xs text-soft">
                          <Time at={each.updated_at} />
                        </span>
                      </a>
                    </li>
                  ))}
                </ul>
              </Card>
              <Conversation
                key={isFresh ? begun.times : id}
                id={id || undefined}
                offer={models}
                onBegin={(made) => setBegun({ ...begun, id: made })}
              />
            </div>
          ) : (
            <Card>
              <Empty icon={MessagesSquare} title="No model is set up" action={editModels}>
                Chat works with Ollama, any OpenAI-compatible endpoint, and Anthropic.{' '}
                {!isOperator && 'Ask an operator to add one.'}
              </Empty>
            </Card>
          )
        }
      </Loaded>
      {isEditingModels && (
        <WithDraft>{(draft) => <ModelsDialog draft={draft} onClose={() => setEditingModels(false)} />}</WithDraft>
      )}
    </Page>
  );
}
