import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRead } from '../../api/hooks.ts';
import { useServed } from '../../draft/draft.ts';
import { href } from '../../lib/address.ts';
import { classes } from '../../lib/classes.ts';
import { keptStore, useStore } from '../../lib/store.ts';
import { IconButton, LinkButton } from '../../ui/button.tsx';
import { Card } from '../../ui/page.tsx';

const isDismissed = keptStore('guide-dismissed', false, 'browser');

/** The way from nothing to a first call. Each step ticks itself, and the guide leaves with the last. */
export function Guide({ hasServers }: { hasServers: boolean }): ReactNode {
  const config = useServed().data?.config;
  const calls = useRead('audit.list', { limit: 1, kind: 'call' }).data;
  if (useStore(isDismissed) || !config || !calls || (hasServers && calls.length > 0)) return null;
  const steps = [
    {
      title: 'Add a server',
      text: 'Pick one from the catalog, import a client’s file, or enter a command or URL.',
      screen: 'servers',
      verb: 'Open Servers',
      isDone: hasServers,
    },
    {
      title: 'Choose its tools',
      text: 'Every tool is exposed until you pick, rename and gate them in a view.',
      screen: 'views',
      verb: 'Open Views',
      isDone: Object.keys(config.tool_views ?? {}).length > 0,
    },
    {
      title: 'Make a first call',
      text: 'Connect a client with the snippet below, or try a tool right here.',
      screen: 'inspector',
      verb: 'Open the Inspector',
      isDone: calls.length > 0,
    },
  ];
  const next = steps.find(({ isDone }) => !isDone);
  return (
    <Card
      title="Get started"
      isFlush
      actions={<IconButton label="Hide this guide" icon={X} onClick={() => isDismissed.set(true)} />}
    >
      <ol className="grid max-lg:divide-y lg:grid-cols-3 lg:divide-x">
        {steps.map((step, index) => (
          <li key={step.screen} className="flex gap-3 p-4">
            <span
              className={classes(
                'grid size-6 shrink-0 place-items-center rounded-full text-xs font-semibold',
                step.isDone ? 'bg-good-wash text-good' : 'bg-hover text-soft',
              )}
            >
              {step.isDone ? <Check size={14} aria-label="Done" /> : index + 1}
            </span>
            <div className="flex flex-col items-start">
              <p className="leading-6 font-semibold">{step.title}</p>
              <p className="mb-3 flex-1 text-soft">{step.text}</p>
              <LinkButton isSmall look={step === next ? 'primary' : 'plain'} href={href(step.screen)}>
                {step.verb}
              </LinkButton>
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}
