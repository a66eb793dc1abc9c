import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from 'react';
import { pretty, tryParseJson } from '../lib/json.ts';
import { TextArea } from '../ui/field.tsx';
import { useTyped } from './use-typed.ts';

type JsonInputProps = Omit<ComponentProps<typeof TextArea>, 'value' | 'onChange'> & {
  value: unknown;
  onChange(value: unknown): void;
  /** What is wrong with a value that is JSON, if anything. */
  check?(value: unknown): string | undefined;
};

/** Takes JSON, or nothing. While its text is neither, it says so, and its form will not submit. */
export function JsonInput({ value, onChange, check, ...rest }: JsonInputProps): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const [{ text, problem }, setTyped] = useTyped(value, (known) => ({ text: pretty(known), problem: '' }));
  useLayoutEffect(() => area.current?.setCustomValidity(problem), [problem]);

  function type(next: string): void {
    const parsed = tryParseJson(next);
    const isBlank = next.trim() === '';
    const wrong = isBlank
      ? undefined
      : parsed === undefined
        ? (check?.(undefined) ?? 'This is not JSON yet.')
        : check?.(parsed);
    setTyped({ text: next, problem: wrong ?? '' }, wrong ? value : parsed);
    if (!wrong) onChange(parsed);
  }

  return (
    <>
      <TextArea ref={area} isCode aria-invalid={problem !== ''} value={text} onChange={type} {...rest} />
      {problem && <p className="text-xs text-bad">{problem}</p>}
    </>
  );
}
