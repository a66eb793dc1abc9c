import { ArrowUp, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { keptStore, useStore } from '../../lib/store.ts';
import { Button } from '../../ui/button.tsx';
import { Form, TextArea } from '../../ui/field.tsx';

const unsent = keptStore('unsent-message', '');

interface ComposerProps {
  isRunning: boolean;
  /** Resolves to whether the message was taken. One that was not comes back. */
  onSend(text: string): Promise<boolean>;
  onStop(): void;
}

export function Composer({ isRunning, onSend, onStop }: ComposerProps): ReactNode {
  const text = useStore(unsent);
  async function send(): Promise<void> {
    if (isRunning || text.trim() === '') return;
    unsent.set('');
    if (!(await onSend(text))) unsent.set([text, unsent.get()].filter(Boolean).join('\n'));
  }
  return (
    <Form className="border-t p-3" onSubmit={send}>
      <div className="mx-auto flex w-full max-w-3xl items-end gap-2">
        <TextArea
          aria-label="Message"
          rows={1}
          placeholder="Write a message"
          value={text}
          onChange={unsent.set}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            void send();
          }}
        />
        <Button
          look={isRunning ? 'plain' : 'primary'}
          icon={isRunning ? Square : ArrowUp}
          onClick={isRunning ? onStop : send}
        >
          {isRunning ? 'Stop' : 'Send'}
        </Button>
      </div>
    </Form>
  );
}
