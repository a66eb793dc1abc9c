import { ChevronRight, Wrench } from 'lucide-react';
import { createElement, Fragment, type ReactNode } from 'react';
import type { ChatMessage, ToolCall } from '../../../src/chat/messages.ts';
import { duration, visible } from '../../lib/format.ts';
import { tryParseJson } from '../../lib/json.ts';
import { Badge } from '../../ui/badge.tsx';
import { JsonBlock } from '../../ui/code.tsx';
import { Content } from '../../ui/content.tsx';
import { Markdown } from '../../ui/markdown.tsx';
import { Progress } from '../../ui/states.tsx';
import { UnderWay } from '../inspector/under-way.tsx';
import type { Turn } from './use-turn.ts';

type Outcome = Extract<ChatMessage, { role: 'tool' }>;

export function Transcript({ turn: { messages, tail, isRunning } }: { turn: Turn }): ReactNode {
  const streamed = (type: 'text' | 'reasoning'): string =>
    tail.map((event) => (event.type === type && 'text' in event ? event.text : '')).join('');
  const [text, reasoning] = [streamed('text'), streamed('reasoning')];
  const isCalling = isRunning && tail.some(({ type }) => type === 'call');

  function shown(message: ChatMessage, index: number): ReactNode {
    if (message.role === 'tool') return null;
    if (message.role === 'user') {
      return (
        <p className="mt-2 max-w-[85%] self-end rounded-xl bg-accent-wash px-3.5 py-2 whitespace-pre-wrap wrap-anywhere">
          {message.text}
        </p>
      );
    }
    // A model may use one id again, so a call's result is known by its place.
    const calls = message.calls.map((call, place) => {
      const outcome = messages[index + 1 + place];
      return createElement(Call, {
        call,
        outcome: outcome?.role === 'tool' && outcome.id === call.id ? outcome : undefined,
      });
    });
    return createElement(Fragment, null, message.text && <Markdown text={message.text} />, ...calls);
  }

  return (
    <>
      {createElement(Fragment, null, ...messages.map(shown))}
      {isRunning && reasoning && !text && <p className="whitespace-pre-wrap wrap-anywhere text-soft">{reasoning}</p>}
      {text && <Markdown text={text} />}
      {isCalling && <UnderWay events={tail} />}
      {isRunning && !isCalling && !text && <Progress>Waiting for the model…</Progress>}
    </>
  );
}

function Call({ call, outcome }: { call: ToolCall; outcome: Outcome | undefined }): ReactNode {
  return (
    <details className="group rounded-lg border" open={outcome?.result.isError === true || undefined}>
      <summary className="flex h-9 list-none items-center gap-2 rounded-lg px-3 text-xs hover:bg-page">
        <Wrench size={14} className="shrink-0 text-soft" />
        <span className="truncate font-mono font-medium">{visible(call.name)}</span>
        <span className="min-w-0 flex-1 truncate font-mono text-soft">{call.arguments.slice(0, 200)}</span>
        {outcome && (
          <span className="whitespace-nowrap text-soft tabular-nums max-sm:hidden">{duration(outcome.ms)}</span>
        )}
        {outcome && (
          <Badge tone={outcome.result.isError ? 'bad' : 'good'}>{outcome.result.isError ? 'Error' : 'Done'}</Badge>
        )}
        <ChevronRight size={14} className="shrink-0 text-soft transition-transform group-open:rotate-90" />
      </summary>
      <div className="flex flex-col gap-2 border-t p-3">
        <p className="text-xs font-medium">Arguments</p>
        <JsonBlock label="arguments" value={tryParseJson(call.arguments) ?? call.arguments} revealsHidden />
        <p className="text-xs font-medium">Result</p>
        {outcome ? <Content result={outcome.result} /> : <p className="text-soft">None has come.</p>}
      </div>
    </details>
  );
}
