import { Search } from 'lucide-react';
import { type ComponentProps, createContext, type ReactNode, use, useId } from 'react';
import { classes } from '../lib/classes.ts';

const FieldIds = createContext<{ id?: string; 'aria-describedby'?: string }>({});

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** Labels the one control inside it. */
export function Field({ label, hint, className, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className={classes('flex min-w-0 flex-col gap-1', className)}>
      <label htmlFor={id} className="text-xs font-medium">
        {label}
      </label>
      <FieldIds value={{ id, 'aria-describedby': hint ? `${id}-hint` : undefined }}>{children}</FieldIds>
      {hint && (
        <p id={`${id}-hint`} className="text-xs wrap-anywhere text-soft">
          {hint}
        </p>
      )}
    </div>
  );
}

/** Names several controls together. */
export function Group({ label, hint, className, children }: FieldProps): ReactNode {
  return (
    <fieldset className={classes('flex min-w-0 flex-col gap-1.5', className)}>
      <legend className="mb-1 text-xs font-medium">{label}</legend>
      {children}
      {hint && <p className="text-xs wrap-anywhere text-soft">{hint}</p>}
    </fieldset>
  );
}

type TextProps<Tag extends 'input' | 'textarea'> = Omit<ComponentProps<Tag>, 'onChange'> & {
  onChange?: (text: string) => void;
  isCode?: boolean;
};

export function Input({ onChange, isCode, className, ...rest }: TextProps<'input'>): ReactNode {
  return (
    <input
      autoComplete="off"
      spellCheck={false}
      className={classes('control', isCode && 'font-mono text-xs', className)}
      onChange={(event) => onChange?.(event.target.value)}
      {...use(FieldIds)}
      {...rest}
    />
  );
}

export function TextArea({ onChange, isCode, className, ...rest }: TextProps<'textarea'>): ReactNode {
  return (
    <textarea
      spellCheck={!isCode}
      className={classes(
        'control field-sizing-content max-h-72 resize-none py-1.25',
        isCode && 'font-mono text-xs/5',
        className,
      )}
      onChange={(event) => onChange?.(event.target.value)}
      {...use(FieldIds)}
      {...rest}
    />
  );
}

type SelectProps<Value> = Omit<ComponentProps<'select'>, 'onChange' | 'value'> & {
  value: Value;
  options: readonly (Value | readonly [value: Value, label: string])[];
  onChange(value: NoInfer<Value>): void;
};

export function Select<Value extends string>({ options, onChange, className, ...rest }: SelectProps<Value>): ReactNode {
  return (
    <select
      className={classes('control truncate pr-6', className)}
      onChange={(event) => onChange(event.target.value as Value)}
      {...use(FieldIds)}
      {...rest}
    >
      {options.map((option) => {
        const [value, label] = typeof option === 'string' ? [option, option] : option;
        return (
          <option key={value} value={value}>
            {label}
          </option>
        );
      })}
    </select>
  );
}

type CheckboxProps = Omit<ComponentProps<'input'>, 'onChange'> & { isMixed?: boolean; onChange(isOn: boolean): void };

export function Checkbox({ isMixed = false, onChange, className, children, ...rest }: CheckboxProps): ReactNode {
  return (
    <label className={classes('inline-flex min-h-6 min-w-6 items-center gap-2 has-disabled:text-soft', className)}>
      <input
        type="checkbox"
        className="size-4 shrink-0"
        ref={(box) => {
          if (box) box.indeterminate = isMixed;
        }}
        onChange={(event) => onChange(event.target.checked)}
        {...rest}
      />
      {children}
    </label>
  );
}

/** The shell focuses the first of these on a page when `/` is pressed. */
export function Filter({ label, className, ...rest }: TextProps<'input'> & { label: string }): ReactNode {
  return (
    <div className={classes('relative min-w-0', className)}>
      <Search size={14} className="pointer-events-none absolute top-2.25 left-2.5 text-soft" />
      <Input type="search" aria-label={label} placeholder={label} className="pl-8" {...rest} />
    </div>
  );
}

/** Ctrl+Enter submits it from any field, also from one where Enter makes a new line. */
export function Form({ onSubmit, className, ...rest }: ComponentProps<'form'> & { onSubmit(): void }): ReactNode {
  return (
    <form
      className={classes('flex flex-col gap-4', className)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' || !(event.metaKey || event.ctrlKey) || event.defaultPrevented) return;
        event.preventDefault();
        event.currentTarget.querySelector<HTMLElement>('[type=submit]')?.click();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        // React lets a dialog's form bubble to the form of the page behind it.
        event.stopPropagation();
        onSubmit();
      }}
      {...rest}
    />
  );
}
