import { useState } from 'react';
import type { ChatMessage } from '../../../src/chat/messages.ts';
import type { EventOf, InputOf } from '../../api/client.ts';
import { refresh } from '../../api/hooks.ts';
import { type Run, useStream } from '../../api/use-stream.ts';

export interface Turn {
  run: Run<'chat.send'> | undefined;
  isRunning: boolean;
  /** The saved messages, and those of the latest turn. */
  messages: ChatMessage[];
  /** The events since the last whole message: the answer so far, or a call with its questions. */
  tail: EventOf<'chat.send'>[];
  /** Resolves to whether the gateway took the message. */
  send(input: InputOf<'chat.send'>): Promise<boolean>;
  stop(): void;
}

export function useTurn(saved: ChatMessage[]): Turn {
  const { run, isRunning, start, stop } = useStream('chat.send');
  const [earlier, setEarlier] = useState<ChatMessage[]>([]);
  const events = run?.events ?? [];
  const streamed = [...earlier, ...events.flatMap((event) => (event.type === 'message' ? event.message : []))];
  // A conversation only grows, so the longer of the two is the newer.
  const messages = streamed.length >= saved.length ? streamed : saved;

  async function send(input: InputOf<'chat.send'>): Promise<boolean> {
    setEarlier(messages);
    const ended = await start(input);
    void refresh('chat');
    return ended.events.some(({ type }) => type === 'message');
  }

  const tail = events.slice(events.findLastIndex(({ type }) => type === 'message') + 1);
  return { run, isRunning, messages, tail, send, stop };
}
