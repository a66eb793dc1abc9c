import { type ReactNode, useId } from 'react';
import { classes } from '../lib/classes.ts';

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: ReactNode, hint?: string])[];
  onChange(value: NoInfer<Value>): void;
  className?: string;
}

const LOOKS = {
  segments: {
    group: 'inline-flex w-fit max-w-full flex-wrap gap-0.5 rounded-md bg-hover p-0.5',
    option:
      'flex h-7 items-center rounded px-2.5 text-xs font-medium text-soft has-checked:bg-panel has-checked:text-ink has-checked:shadow-xs',
  },
  tabs: {
    group: 'flex flex-wrap gap-x-5 border-b',
    option:
      '-mb-px flex h-9 items-center gap-1.5 border-b-2 border-transparent font-medium text-soft hover:text-ink has-checked:border-accent has-checked:text-ink',
  },
  cards: {
    group: 'grid gap-2 sm:grid-cols-2',
    option:
      'rounded-lg border border-edge p-3 font-medium hover:bg-sunken has-checked:border-accent has-checked:bg-accent-wash',
  },
};

/** One of a few, as radio buttons: they bring the arrow keys and the roles with them. */
export function Choice<Value extends string>(props: ChoiceProps<Value> & { look?: keyof typeof LOOKS }): ReactNode {
  const { label, value, options, onChange, className, look = 'segments' } = props;
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={classes(LOOKS[look].group, className)}>
      {options.map(([option, text, hint]) => (
        <label
          key={option}
          className={classes('relative outline-accent has-focus-visible:outline-2', LOOKS[look].option)}
        >
          <input
            type="radio"
            name={name}
            className="absolute inset-0 size-full opacity-0"
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {text}
          {hint && <span className="mt-0.5 block text-xs font-normal text-soft">{hint}</span>}
        </label>
      ))}
    </div>
  );
}
