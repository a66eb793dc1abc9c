import { MessagesSquare, SlidersHorizontal, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { OutputOf } from '../../api/client.ts';
import { refresh, useAction, useRead } from '../../api/hooks.ts';
import { useMe } from '../../api/me.ts';
import { go } from '../../lib/address.ts';
import { count } from '../../lib/format.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { Select } from '../../ui/field.tsx';
import { Failure, Notice } from '../../ui/notice.tsx';
import { Card } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { Composer } from './composer.tsx';
import { type Options, OptionsDialog } from './options-dialog.tsx';
import { Transcript } from './transcript.tsx';
import { useTurn } from './use-turn.ts';

const ENDINGS = {
  done: undefined,
  max_rounds: 'The model used up its rounds. Send another message to let it go on.',
  length: 'The answer was cut short by the model’s limit on tokens.',
};

interface ConversationProps {
  id: string | undefined;
  offer: OutputOf<'chat.models'>;
  onBegin(id: string): void;
}

export function Conversation({ id, offer, onBegin }: ConversationProps): ReactNode {
  const { views } = useMe();
  const saved = useRead('chat.get', { id: id ?? '' }, { enabled: id !== undefined });
  const remove = useAction('chat.remove', () => go('chat'));
  const turn = useTurn(saved.data?.messages ?? []);
  const [changed, setChanged] = useState<Partial<Options>>({});
  const [isChoosing, setChoosing] = useState(false);
  const options: Options = {
    model: saved.data?.model ?? offer.models[0]?.name ?? '',
    view: saved.data?.view ?? (views.includes('default') ? 'default' : (views[0] ?? '')),
    tools: saved.data?.tools ?? null,
    system: saved.data?.system ?? '',
    max_rounds: undefined,
    ...changed,
  };
  const change = (fields: Partial<Options>): void => setChanged({ ...changed, ...fields });

  const made = turn.run?.events.find((event) => event.type === 'conversation')?.id;
  const begin = useEffectEvent((madeId: string) => {
    if (id) return;
    onBegin(madeId);
    go('chat', madeId);
    void refresh('chat');
  });
  useEffect(() => (made ? begin(made) : undefined), [made]);

  const pane = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current) pane.current?.scrollTo({ top: pane.current.scrollHeight });
  });

  const ending = turn.run?.state === 'stopped' ? 'Stopped.' : turn.run?.result && ENDINGS[turn.run.result.stop];
  return (
    <Card isFlush className="max-lg:h-[72dvh]">
      <div className="flex flex-wrap items-center gap-2 border-b p-2">
        <Select
          aria-label="Model"
          className="max-w-48 flex-1 basis-16"
          value={options.model}
          options={offer.models.map(({ name }) => name)}
          onChange={(model) => change({ model })}
        />
        <Select
          aria-label="View"
          className="max-w-48 flex-1 basis-16"
          value={options.view}
          options={views.map((view) => [view, `View: ${view}`] as const)}
          onChange={(view) => change({ view, tools: null })}
        />
        <Button icon={SlidersHorizontal} onClick={() => setChoosing(true)}>
          <span className="max-sm:sr-only">{options.tools ? count(options.tools.length, 'tool') : 'All tools'}</span>
        </Button>
        {id && (
          <Confirm
            look="quiet"
            className="ml-auto"
            icon={Trash2}
            verb="Delete"
            subject="this conversation"
            consequence="Its messages are gone for good. Its calls stay in the audit log."
            onConfirm={() => remove.mutateAsync({ id })}
          />
        )}
      </div>
      <div
        ref={pane}
        role="log"
        aria-label="Messages"
        aria-busy={turn.isRunning}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className="relative flex min-h-0 flex-1 flex-col overflow-y-auto p-4 -outline-offset-2"
        onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) => {
          isAtEnd.current = scrollTop + clientHeight > scrollHeight - 24;
        }}
      >
        {!id && !turn.run && (
          <Empty icon={MessagesSquare} title="Ask for something that needs a tool">
            Each call and its result shows here, and you approve gated ones in place.
          </Empty>
        )}
        <div className="mx-auto flex w-full max-w-3xl flex-col gap-3">
          <Transcript turn={turn} />
          {ending && <Notice>{ending}</Notice>}
          <Failure error={turn.run?.error ?? saved.error} />
        </div>
      </div>
      <Composer
        isRunning={turn.isRunning}
        onStop={turn.stop}
        onSend={(text) => turn.send({ ...options, text, conversation: id })}
      />
      {isChoosing && (
        <OptionsDialog
          options={options}
          mostRounds={offer.max_rounds}
          onChange={change}
          onClose={() => setChoosing(false)}
        />
      )}
    </Card>
  );
}
