import { ChevronRight } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { classes } from '../lib/classes.ts';

interface PageProps {
  title: string;
  lead?: ReactNode;
  parent?: { title: string; href: string };
  actions?: ReactNode;
  /** On a wide screen it takes the window's height, and its panes scroll by themselves. */
  fills?: boolean;
  children: ReactNode;
}

export function Page({ title, lead, parent, actions, fills, children }: PageProps): ReactNode {
  return (
    <div
      className={classes(
        'mx-auto flex w-full flex-col gap-4 p-4 md:px-7 md:py-6',
        fills ? 'max-w-420 lg:h-full lg:min-h-150' : 'max-w-300',
      )}
    >
      <title>{`${title} · Toolyard`}</title>
      <header className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-64">
          <div className="flex items-center gap-1.5 text-xl font-semibold tracking-tight">
            {parent && (
              <>
                <a href={parent.href} className="shrink-0 text-soft hover:text-ink">
                  {parent.title}
                </a>
                <ChevronRight size={16} className="shrink-0 text-soft" />
              </>
            )}
            <h1 className="truncate">{title}</h1>
          </div>
          {lead && <div className="mt-0.5 wrap-anywhere text-soft">{lead}</div>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

interface CardProps {
  title?: ReactNode;
  actions?: ReactNode;
  /** Its content runs to the edges, as a table's does. */
  isFlush?: boolean;
  className?: string;
  children: ReactNode;
}

export function Card({ title, actions, isFlush, className, children }: CardProps): ReactNode {
  const id = useId();
  return (
    <section
      aria-labelledby={title ? id : undefined}
      className={classes('flex min-w-0 flex-col overflow-clip rounded-lg border bg-panel', className)}
    >
      {title && (
        <div className="flex min-h-11 shrink-0 flex-wrap items-center justify-between gap-2 border-b py-1.5 pr-2 pl-4">
          <h2 id={id} className="min-w-0 font-semibold wrap-anywhere">
            {title}
          </h2>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      {isFlush ? children : <div className="flex min-h-0 flex-1 flex-col gap-4 p-4">{children}</div>}
    </section>
  );
}

/** Names and their values. One without a value is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  const known = Object.entries(facts).filter(([, value]) => value !== undefined && value !== null && value !== '');
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-6 gap-y-2">
      {known.map(([name, value]) => (
        <div key={name} className="contents">
          <dt className="text-soft">{name}</dt>
          <dd className="wrap-anywhere">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Disclosure({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <details className="group/disclosure min-w-0">
      <summary className="flex min-h-6 w-fit list-none items-center gap-1 rounded text-xs font-medium text-soft hover:text-ink">
        <ChevronRight size={14} className="shrink-0 transition-transform group-open/disclosure:rotate-90" />
        {label}
      </summary>
      <div className="mt-2 flex flex-col gap-4">{children}</div>
    </details>
  );
}
