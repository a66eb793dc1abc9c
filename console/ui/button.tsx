import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEventHandler, ReactNode } from 'react';
import { classes } from '../lib/classes.ts';

const LOOKS = {
  primary: 'border-transparent bg-accent-fill text-on-fill hover:brightness-110',
  plain: 'border-edge bg-panel text-ink hover:bg-sunken',
  quiet: 'border-transparent text-soft hover:bg-hover hover:text-ink',
  danger: 'border-edge bg-panel text-bad hover:bg-bad-wash',
};

interface Look {
  look?: keyof typeof LOOKS;
  isSmall?: boolean;
  icon?: LucideIcon;
}

function buttonClasses({ look = 'plain', isSmall }: Look, className?: string): string {
  return classes(
    'inline-flex shrink-0 items-center justify-center gap-1.5 whitespace-nowrap rounded-md border font-medium',
    'disabled:pointer-events-none disabled:opacity-50',
    isSmall ? 'h-7 px-2 text-xs' : 'h-8 px-3',
    LOOKS[look],
    className,
  );
}

type ButtonProps = ComponentProps<'button'> & Look & { isBusy?: boolean };

/** A busy button ignores clicks without being disabled, which would cost it the keyboard's focus. */
export function Button({ look, isSmall, icon, isBusy, className, children, onClick, ...rest }: ButtonProps): ReactNode {
  const Icon = isBusy ? LoaderCircle : icon;
  return (
    <button
      type="button"
      aria-busy={isBusy}
      className={buttonClasses({ look, isSmall }, className)}
      onClick={isBusy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {Icon && <Icon size={14} className={classes('shrink-0', isBusy && 'animate-spin')} />}
      {children}
    </button>
  );
}

export function IconButton({ label, className, ...rest }: ButtonProps & { label: string }): ReactNode {
  const square = classes('w-7 px-0!', className);
  return <Button look="quiet" isSmall aria-label={label} title={label} className={square} {...rest} />;
}

export function LinkButton(props: ComponentProps<'a'> & Look): ReactNode {
  const { look, isSmall, icon: Icon, className, children, ...rest } = props;
  return (
    <a className={buttonClasses({ look, isSmall }, className)} {...rest}>
      {Icon && <Icon size={14} />}
      {children}
    </a>
  );
}

/** Ignores the rest of a double click, which would land on whatever has moved up into the button's place. */
export function once(act: () => void): MouseEventHandler {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}
