import { Check, Copy } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { classes } from '../lib/classes.ts';
import { count, visible } from '../lib/format.ts';
import { pretty } from '../lib/json.ts';
import { Button, IconButton } from './button.tsx';
import { toast } from './toast.tsx';

/** More than this would stall the page, so the rest is shown on request. */
const MOST_CHARACTERS = 50_000;

export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [isCopied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      setTimeout(() => setCopied(false), 1500);
    } catch {
      toast('The browser does not let this page copy. Select the text instead.');
    }
  }
  return <IconButton label={isCopied ? 'Copied' : `Copy ${label}`} icon={isCopied ? Check : Copy} onClick={copy} />;
}

interface CodeProps {
  label: string;
  text: string;
  /** Keeps the end in sight as the text grows, unless the reader has scrolled up. */
  follows?: boolean;
  paint?(text: string): ReactNode;
  className?: string;
}

export function Code({ label, text, follows, paint = (plain) => plain, className = 'max-h-96' }: CodeProps): ReactNode {
  const pane = useRef<HTMLPreElement>(null);
  const isAtEnd = useRef(true);
  const [isWhole, setWhole] = useState(false);
  const isCut = !isWhole && text.length > MOST_CHARACTERS;
  const part = follows ? text.slice(-MOST_CHARACTERS) : text.slice(0, MOST_CHARACTERS);
  useLayoutEffect(() => {
    if (follows && isAtEnd.current) pane.current?.scrollTo({ top: pane.current.scrollHeight });
  });
  return (
    <figure aria-label={label} className="relative min-w-0 rounded-lg border bg-sunken">
      <pre
        ref={pane}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) => {
          isAtEnd.current = scrollTop + clientHeight > scrollHeight - 8;
        }}
        className={classes('overflow-auto rounded-lg py-2.5 pr-10 pl-3 whitespace-pre-wrap wrap-anywhere', className)}
      >
        {isWhole ? text : paint(part)}
      </pre>
      <div className="absolute top-1.25 right-1.5">
        <CopyButton text={text} label={label} />
      </div>
      {isCut && (
        <Button isSmall className="m-2" onClick={() => setWhole(true)}>
          Show {count(text.length - MOST_CHARACTERS, 'more character')}
        </Button>
      )}
    </figure>
  );
}

const JSON_TOKEN = /("(?:[^"\\\n]|\\.)*":?|-?\d[\d.eE+-]*|true|false|null)/;

export function paintJson(text: string): ReactNode {
  return text.split(JSON_TOKEN).map((part, index) => {
    if (index % 2 === 0) return part;
    const colour = part.endsWith('":') ? 'text-accent' : part.startsWith('"') ? 'text-good' : 'text-warn';
    return (
      <span key={index} className={colour}>
        {part}
      </span>
    );
  });
}

/** `revealsHidden` spells out invisible characters, for a value that a person must judge. */
export function JsonBlock(props: {
  label: string;
  value: unknown;
  revealsHidden?: boolean;
  className?: string;
}): ReactNode {
  const text = pretty(props.value);
  return (
    <Code
      label={props.label}
      className={props.className}
      text={props.revealsHidden ? visible(text) : text}
      paint={paintJson}
    />
  );
}
